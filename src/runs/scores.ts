import { type SelectQueryBuilder, sql } from 'kysely';
import type { Database, Tables } from '../db/tables.ts';

export interface Board {
  serverId: string;
  board: string;
  period: string;
}

export interface Score {
  holderId: string;
  score: number;
  turns: number;
  achievedAt: number;
}

export interface Standing {
  rank: number;
  holderId: string;
  name: string | null;
  score: number;
  turns: number;
}

export const ALL_TIME = 'all';

/** Keeps the better of this score and the holder's earlier one. */
export async function recordScore(db: Database, board: Board, score: Score): Promise<void> {
  const result = { score: score.score, turns: score.turns, achieved_at: score.achievedAt };
  await db
    .insertInto('scores')
    .values({
      server_id: board.serverId,
      board: board.board,
      period: board.period,
      holder_id: score.holderId,
      ...result,
    })
    .onConflict((conflict) =>
      conflict
        .columns(['server_id', 'board', 'period', 'holder_id'])
        .doUpdateSet(result)
        .where(sql<boolean>`(excluded.score, scores.turns) > (scores.score, excluded.turns)`),
    )
    .execute();
}

/** Boards read names from here, so that they need nothing of Discord and outlast a member's leaving. */
export async function recordName(
  db: Database,
  serverId: string,
  userId: string,
  name: string,
): Promise<void> {
  await db
    .insertInto('players')
    .values({ server_id: serverId, user_id: userId, name })
    .onConflict((conflict) =>
      conflict.columns(['server_id', 'user_id']).doUpdateSet({ name }).where('players.name', '!=', name),
    )
    .execute();
}

function scoresOn(db: Database, board: Board): SelectQueryBuilder<Tables, 'scores', object> {
  return db
    .selectFrom('scores')
    .where('scores.server_id', '=', board.serverId)
    .where('board', '=', board.board)
    .where('period', '=', board.period);
}

async function countOf(scores: SelectQueryBuilder<Tables, 'scores', object>): Promise<number> {
  const { total } = await scores.select(({ fn }) => fn.countAll().as('total')).executeTakeFirstOrThrow();
  return Number(total);
}

function rowOf(db: Database, board: Board, holderId: string): Promise<Tables['scores'] | undefined> {
  return scoresOn(db, board).selectAll().where('holder_id', '=', holderId).executeTakeFirst();
}

async function countBeside(
  db: Database,
  board: Board,
  { score, turns, achieved_at, holder_id }: Tables['scores'],
  side: 'ahead' | 'behind',
): Promise<number> {
  const [byScore, byTie] = side === 'ahead' ? (['>', '<'] as const) : (['<', '>'] as const);
  const untied = await countOf(scoresOn(db, board).where('score', byScore, score));
  const tied = await countOf(
    scoresOn(db, board)
      .where('score', '=', score)
      .where(sql`(turns, achieved_at, holder_id)`, byTie, sql`(${turns}, ${achieved_at}, ${holder_id})`),
  );
  return untied + tied;
}

/** With a standing on this board, only the rows behind it are left to count. */
export async function boardSize(db: Database, board: Board, known?: Standing): Promise<number> {
  const row = known && (await rowOf(db, board, known.holderId));
  if (!known || !row) return countOf(scoresOn(db, board));
  return known.rank + (await countBeside(db, board, row, 'behind'));
}

/** Given the board's `size`, a page in its second half is read from the end, which skips fewer rows. */
export async function standings(
  db: Database,
  board: Board,
  skip: number,
  take: number,
  size = Number.POSITIVE_INFINITY,
): Promise<Standing[]> {
  const end = Math.min(skip + take, size);
  const isFromEnd = skip < end && size - end < skip;
  const [best, rest] = isFromEnd ? (['asc', 'desc'] as const) : (['desc', 'asc'] as const);
  const rows = await scoresOn(db, board)
    .select(['holder_id as holderId', 'score', 'turns'])
    .orderBy('score', best)
    .orderBy('turns', rest)
    .orderBy('achieved_at', rest)
    .orderBy('holder_id', rest)
    .limit(isFromEnd ? end - skip : take)
    .offset(isFromEnd ? size - end : skip)
    .execute();
  if (isFromEnd) rows.reverse();
  if (rows.length === 0) return [];
  // Not a join, which would look up a name for every skipped row as well.
  const players = await db
    .selectFrom('players')
    .select(['user_id', 'name'])
    .where('server_id', '=', board.serverId)
    .where(
      'user_id',
      'in',
      rows.map(({ holderId }) => holderId),
    )
    .execute();
  const names = new Map(players.map(({ user_id, name }) => [user_id, name]));
  return rows.map((row, index) => ({
    ...row,
    name: names.get(row.holderId) ?? null,
    rank: skip + index + 1,
  }));
}

export async function standingOf(
  db: Database,
  board: Board,
  holderId: string,
): Promise<Standing | undefined> {
  const own = await rowOf(db, board, holderId);
  if (!own) return undefined;
  const rank = (await countBeside(db, board, own, 'ahead')) + 1;
  return { rank, holderId, name: null, score: own.score, turns: own.turns };
}

/** The newest periods that have a score, newest first. Each is one step in the index, however full it is. */
export async function latestPeriods(
  db: Database,
  { serverId, board }: Omit<Board, 'period'>,
  most: number,
): Promise<string[]> {
  const newest = db
    .selectFrom('scores')
    .select('period')
    .where('server_id', '=', serverId)
    .where('board', '=', board)
    .orderBy('period', 'desc')
    .limit(1);
  const periods: string[] = [];
  while (periods.length < most) {
    const last = periods.at(-1);
    const row = await (last ? newest.where('period', '<', last) : newest).executeTakeFirst();
    if (!row) break;
    periods.push(row.period);
  }
  return periods;
}
