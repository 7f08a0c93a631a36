import { setImmediate } from 'node:timers/promises';
import { type RawBuilder, sql } from 'kysely';
import type { Database } from '../../db/tables.ts';
import { ALL_TIME, type Board, standings } from '../../runs/scores.ts';

/** A board in all of its periods. */
export type WholeBoard = Omit<Board, 'period'>;

export interface BoardEntry {
  holderId: string;
  /** None for a group, whose names its board type knows. */
  names: string[];
  best: number;
}

const DELETED_AT_ONCE = 500;

/** The `|| ''` keeps SQLite to the index of holders. Left to choose, it reads the whole board. */
function isHeldBy({ serverId, board }: WholeBoard, holderId: string): RawBuilder<boolean> {
  return sql<boolean>`holder_id = ${holderId} and server_id || '' = ${serverId} and board = ${board}`;
}

/** The best entries of these periods, each holder once. */
export async function entriesOn(
  db: Database,
  board: WholeBoard,
  most: number,
  periods: string[] = [ALL_TIME],
): Promise<BoardEntry[]> {
  const tops = await Promise.all(periods.map((period) => standings(db, { ...board, period }, 0, most)));
  const leaders = tops
    .flat()
    .sort((a, b) => b.score - a.score)
    .filter((row, index, all) => all.findIndex(({ holderId }) => holderId === row.holderId) === index)
    .slice(0, most);
  return leaders.map(({ holderId, name, score }) => ({
    holderId,
    names: name === null ? [] : [name],
    best: score,
  }));
}

/** One holder's best of all periods. */
export async function entryOf(
  db: Database,
  board: WholeBoard,
  holderId: string,
): Promise<BoardEntry | undefined> {
  const { best } = await db
    .selectFrom('scores')
    .select(({ fn }) => fn.max<number | null>('score').as('best'))
    .where(isHeldBy(board, holderId))
    .executeTakeFirstOrThrow();
  if (best === null) return undefined;
  const player = await db
    .selectFrom('players')
    .select('name')
    .where('server_id', '=', board.serverId)
    .where('user_id', '=', holderId)
    .executeTakeFirst();
  return { holderId, names: player ? [player.name] : [], best };
}

/** Removes every score, or every score of `holderId`. A large board goes in pieces, with others' turns between. */
export async function removeScores(db: Database, board: WholeBoard, holderId?: string): Promise<void> {
  if (holderId !== undefined) {
    await db.deleteFrom('scores').where(isHeldBy(board, holderId)).execute();
    return;
  }
  const key = sql`server_id, board, period, holder_id`;
  const piece = db.deleteFrom('scores').where(
    sql<boolean>`(${key}) in (select ${key} from scores
      where server_id = ${board.serverId} and board = ${board.board} order by ${key} limit ${DELETED_AT_ONCE})`,
  );
  while ((await piece.executeTakeFirstOrThrow()).numDeletedRows >= DELETED_AT_ONCE) await setImmediate();
}
