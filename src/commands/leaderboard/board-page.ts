import type { Database } from '../../db/tables.ts';
import type { Campaign } from '../../game/kernel/campaign.ts';
import type { Player } from '../../runs/request.ts';
import { type Board, boardSize, type Standing, standingOf, standings } from '../../runs/scores.ts';
import { type BoardChoice, boardOf } from '../../sessions/boards.ts';
import { creditedNames, partiesCrediting } from '../party/credits.ts';
import { latestPeriods } from '../settings/board-queries.ts';

const PAGE_SIZE = 10;

export interface BoardQuery extends BoardChoice {
  page: number;
}

export interface BoardRow extends Standing {
  /** One name, or a party's. */
  names: string[];
  hasLeft: boolean;
}

export interface Leaderboard extends BoardQuery {
  campaign: Campaign;
  askerId: string;
  pages: number;
  total: number;
  rows: BoardRow[];
  own?: Standing;
}

/** Today's names of these members; `null` for one who has left, and nothing where Discord did not say. */
export type NameSource = (userIds: string[]) => Promise<Map<string, string | null>>;

async function partyRows(db: Database, board: Board, rows: Standing[]): Promise<BoardRow[]> {
  return Promise.all(
    rows.map(async (row) => ({
      ...row,
      names: await creditedNames(db, board, row.holderId),
      hasLeft: false,
    })),
  );
}

async function playerRows(rows: Standing[], asker: Player, currentNames: NameSource): Promise<BoardRow[]> {
  const current = await currentNames(
    rows.map(({ holderId }) => holderId).filter((id) => id !== asker.userId),
  );
  const nameOf = ({ holderId, name }: Standing): string | null =>
    holderId === asker.userId ? asker.name : (current.get(holderId) ?? name);
  return rows.map((row) => ({
    ...row,
    names: [nameOf(row) ?? ''],
    hasLeft: current.get(row.holderId) === null,
  }));
}

async function ownStanding(
  db: Database,
  board: Board,
  asker: Player,
  kind: BoardChoice['kind'],
): Promise<Standing | undefined> {
  if (kind !== 'party') return standingOf(db, board, asker.userId);
  const parties = await partiesCrediting(db, board, asker.userId);
  const found = await Promise.all(parties.map((id) => standingOf(db, board, id)));
  return found.filter((standing) => standing !== undefined).sort((a, b) => a.rank - b.rank)[0];
}

/** The first of these boards that anyone is on. A daily board goes back to the last day that was played. */
export async function firstWithScores(
  db: Database,
  serverId: string,
  wanted: BoardChoice[],
): Promise<BoardChoice | undefined> {
  for (const choice of wanted) {
    const [day] = choice.kind === 'daily' ? await latestPeriods(db, boardOf(serverId, choice), 1) : [];
    const leaders = await standings(db, boardOf(serverId, { ...choice, day }), 0, 1);
    if (leaders.length > 0) return { ...choice, day };
  }
  return undefined;
}

export async function leaderboard(
  db: Database,
  asker: Player,
  campaign: Campaign,
  query: BoardQuery,
  currentNames: NameSource,
): Promise<Leaderboard> {
  const board = boardOf(asker.serverId, { ...query, campaignId: campaign.about.id });
  const own = await ownStanding(db, board, asker, query.kind);
  const total = await boardSize(db, board, own);
  const pages = Math.max(1, Math.ceil(total / PAGE_SIZE));
  const page = Math.min(Math.max(query.page, 1), pages);
  const rows = await standings(db, board, (page - 1) * PAGE_SIZE, PAGE_SIZE, total);
  return {
    ...query,
    campaign,
    askerId: asker.userId,
    page,
    pages,
    total,
    rows: await (query.kind === 'party' ? partyRows(db, board, rows) : playerRows(rows, asker, currentNames)),
    own,
  };
}
