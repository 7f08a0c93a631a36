import type { Kysely } from 'kysely';

/** SQLite has no booleans, and one schema serves every database. */
type Bit = number;
type Json = string;

export interface RunRow {
  id: string;
  server_id: string;
  owner_id: string;
  campaign_id: string;
  /** A party has no owner, and holds its own id there. */
  kind: 'solo' | 'party' | `daily ${string}`;
  shard_key: number;
  revision: number;
  attempt: string;
  ranked: Bit;
  best_ranked: number;
  best_unranked: number;
  best_win: number | null;
  peaks: Json | null;
  posted_at: number | null;
  question: Json | null;
  due_at: number | null;
  vote_due_at: number | null;
  /** Set while the run's message may be behind a change that no click asked for. */
  redraw_at: number | null;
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
  /** The attempt's costs. */
  toll: Json;
  peaks: Json | null;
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

/** A member whose name stands on a party's score. */
interface CreditRow extends Pick<ScoreRow, 'server_id' | 'board' | 'period' | 'holder_id'> {
  user_id: string;
  joined_at: number;
}

export interface MemberRow {
  run_id: string;
  user_id: string;
  has_left: Bit;
  votes_missed: number;
  /** The id of the choice that this member backs. */
  vote: string | null;
  vote_order: number | null;
  turns_played: number | null;
  last_turn: number | null;
  joined_at: number;
  played_at: number;
}

interface FeatRow {
  user_id: string;
  server_id: string;
  /** A `day` is a daily run played to its end. */
  kind: 'achievement' | 'ending' | 'day';
  campaign_id: string;
  id: string;
  earned_at: number;
}

interface ServerRow {
  id: string;
  settings: Json;
  removed_at: number | null;
  announced_day: string | null;
}

interface ContentRow {
  campaign_hash: string;
  id: string;
  position: number;
  body: Json;
}

/** The sections that have a table. Any other is kept in the campaign's own row, and needs no migration. */
export const CONTENT_TABLES = [
  'zones',
  'rooms',
  'roamers',
  'caches',
  'items',
  'moves',
  'monsters',
  'puzzles',
  'riddles',
  'dialogues',
  'areas',
  'places',
  'people',
  'notes',
  'shops',
  'levels',
  'depths',
  'encounters',
  'twists',
  'achievements',
] as const;

export interface Tables extends Record<(typeof CONTENT_TABLES)[number], ContentRow> {
  campaigns: { hash: string; id: string; about: Json };
  runs: RunRow;
  saves: SaveRow;
  scores: ScoreRow;
  members: MemberRow;
  credits: CreditRow;
  daily_tries: { hash: string; day: string };
  feats: FeatRow;
  servers: ServerRow;
  secrets: { name: string; value: string };
  players: { server_id: string; user_id: string; name: string };
}

export type Database = Kysely<Tables>;
