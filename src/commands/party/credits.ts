import type { Database } from '../../db/tables.ts';
import type { Board, Score } from '../../runs/scores.ts';
import type { Member } from './members.ts';

type Key = 'server_id' | 'board' | 'period' | 'holder_id';

declare module '../../db/tables.ts' {
  interface Tables {
    /** The members whose names stand on a party's score. */
    credits: Record<Key, string> & { user_id: string; joined_at: number };
  }
}

function keyOf({ serverId, board, period }: Board, partyId: string): Record<Key, string> {
  return { server_id: serverId, board, period, holder_id: partyId };
}

/** Puts these members' names on a party's row, if this score is the one that the row now holds. */
export async function creditMembers(
  db: Database,
  board: Board,
  score: Score,
  members: Member[],
): Promise<void> {
  const key = keyOf(board, score.holderId);
  const isHeld = await db
    .selectFrom('scores')
    .select('score')
    .where(({ and }) =>
      and({ ...key, score: score.score, turns: score.turns, achieved_at: score.achievedAt }),
    )
    .executeTakeFirst();
  if (!isHeld) return;
  await db
    .deleteFrom('credits')
    .where(({ and }) => and(key))
    .execute();
  // From the table, so that a member whose data was deleted meanwhile is not brought back.
  const stillHere = await db
    .selectFrom('members')
    .select(['user_id', 'joined_at'])
    .where('run_id', '=', score.holderId)
    .execute();
  const rows = stillHere.filter(({ user_id }) => members.some(({ userId }) => userId === user_id));
  if (rows.length > 0)
    await db
      .insertInto('credits')
      .values(rows.map((row) => ({ ...key, ...row })))
      .execute();
}

export async function creditedNames(db: Database, board: Board, partyId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('credits')
    .innerJoin('players', (join) =>
      join
        .onRef('players.server_id', '=', 'credits.server_id')
        .onRef('players.user_id', '=', 'credits.user_id'),
    )
    .select('name')
    .where('credits.server_id', '=', board.serverId)
    .where(({ and }) => and({ board: board.board, period: board.period, holder_id: partyId }))
    .orderBy('joined_at')
    .orderBy('credits.user_id')
    .execute();
  return rows.map(({ name }) => name);
}

export async function partiesCrediting(db: Database, board: Board, userId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('credits')
    .select('holder_id')
    .where('user_id', '=', userId)
    .where(({ and }) => and({ server_id: board.serverId, board: board.board, period: board.period }))
    .execute();
  return rows.map(({ holder_id }) => holder_id);
}
