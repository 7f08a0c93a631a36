import { membersOf } from './parties.ts';
import type { Board } from './scores.ts';
import type { Database } from './tables.ts';

/** A board in all of its periods. */
export type WholeBoard = Omit<Board, 'period'>;

export interface BoardEntry {
  holderId: string;
  /** One name, or a party's. */
  names: string[];
  best: number;
}

/** The best entries, or the one entry of `holderId`. */
export async function entriesOn(
  db: Database,
  { serverId, board }: WholeBoard,
  most: number,
  holderId?: string,
): Promise<BoardEntry[]> {
  const rows = await db
    .selectFrom('scores')
    .leftJoin('players', (join) =>
      join.onRef('players.server_id', '=', 'scores.server_id').onRef('players.user_id', '=', 'holder_id'),
    )
    .select(({ fn }) => ['holder_id', 'name', fn.max('score').as('best')])
    .where('scores.server_id', '=', serverId)
    .where('board', '=', board)
    .$if(holderId !== undefined, (query) => query.where('holder_id', '=', holderId ?? ''))
    .groupBy(['holder_id', 'name'])
    .orderBy('best', 'desc')
    .orderBy('holder_id')
    .limit(most)
    .execute();
  return Promise.all(
    rows.map(async ({ holder_id, name, best }) => ({
      holderId: holder_id,
      names: name === null ? (await membersOf(db, serverId, holder_id)).map((each) => each.name) : [name],
      best: Number(best),
    })),
  );
}

/** Removes every score, or every score of `holderId`. */
export async function removeScores(
  db: Database,
  { serverId, board }: WholeBoard,
  holderId?: string,
): Promise<void> {
  const all = db.deleteFrom('scores').where('server_id', '=', serverId).where('board', '=', board);
  await (holderId === undefined ? all : all.where('holder_id', '=', holderId)).execute();
}
