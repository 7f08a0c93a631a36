import type { Campaign } from '../game/campaign/schema/campaign.ts';
import { ALL_TIME, boardSize, type Standing, standingOf, standings } from '../store/scores.ts';
import type { Database } from '../store/tables.ts';
import type { Player } from './visit.ts';

const PAGE_SIZE = 10;

export interface Leaderboard {
  campaign: Campaign;
  askerId: string;
  page: number;
  pages: number;
  total: number;
  rows: Standing[];
  own?: Standing;
}

export async function leaderboard(
  db: Database,
  asker: Player,
  campaign: Campaign,
  wanted: number,
): Promise<Leaderboard> {
  const board = { serverId: asker.serverId, board: campaign.about.id, period: ALL_TIME };
  const total = await boardSize(db, board);
  const pages = Math.max(1, Math.ceil(total / PAGE_SIZE));
  const page = Math.min(Math.max(wanted, 1), pages);
  const rows = await standings(db, board, (page - 1) * PAGE_SIZE, PAGE_SIZE);
  return {
    campaign,
    askerId: asker.userId,
    page,
    pages,
    total,
    rows: rows.map((row) => (row.holderId === asker.userId ? { ...row, name: asker.name } : row)),
    own: await standingOf(db, board, asker.userId),
  };
}
