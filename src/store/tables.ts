import type { Kysely } from 'kysely';
import type { Section } from '../game/campaign/schema/campaign.ts';

/** SQLite has no booleans, and one schema serves every database. */
type Bit = number;
type Json = string;

export interface RunRow {
  id: string;
  server_id: string;
  owner_id: string;
  campaign_id: string;
  kind: 'solo';
  shard_key: number;
  revision: number;
  attempt: string;
  ranked: Bit;
  best_ranked: number;
  best_unranked: number;
  due_at: number | null;
  private: Bit;
  played_at: number;
  screens: Json;
  interaction_ids: Json;
  events: Json;
  state: Json;
}

interface SaveRow {
  run_id: string;
  slot: number;
  attempt: string;
  ranked: Bit;
  place: string;
  score: number;
  saved_at: number;
  toll: Json;
  state: Json;
}

interface ScoreRow {
  server_id: string;
  board: string;
  period: string;
  holder_id: string;
  score: number;
  turns: number;
  achieved_at: number;
}

interface ContentRow {
  campaign_hash: string;
  id: string;
  position: number;
  body: Json;
}

export interface Tables extends Record<Section, ContentRow> {
  campaigns: { hash: string; id: string; about: Json };
  runs: RunRow;
  saves: SaveRow;
  scores: ScoreRow;
  players: { server_id: string; user_id: string; name: string };
}

export type Database = Kysely<Tables>;
