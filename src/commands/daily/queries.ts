import type { Database } from '../../db/tables.ts';
import type { Board } from '../../runs/scores.ts';

/** A week in which someone scored, until its title is awarded. */
export interface OpenLeague {
  week: string;
  server_id: string;
  campaign_id: string;
}

/** The kind of feat that a league's winner gets. Its id is the week's Monday. */
export const TITLE_FEAT = 'league';

declare module '../../db/tables.ts' {
  interface Tables {
    daily_tries: { hash: string; day: string };
    open_leagues: OpenLeague;
  }
}

/** A daily run's score and its day in the streak are kept apart from it. */
export async function deleteDailyRuns(
  db: Database,
  serverId: string,
  userId: string,
  beforeDay: string,
): Promise<void> {
  await db
    .deleteFrom('runs')
    .where('server_id', '=', serverId)
    .where('owner_id', '=', userId)
    .where('kind', 'like', 'daily %')
    .where('kind', '<', `daily ${beforeDay}`)
    .execute();
}

export async function markPosted(db: Database, runId: string, postedAt: number | null): Promise<void> {
  await db.updateTable('runs').set({ posted_at: postedAt }).where('id', '=', runId).execute();
}

export async function serversTriedIn(db: Database, userId: string, day: string): Promise<string[]> {
  const rows = await db
    .selectFrom('runs')
    .select('server_id')
    .where('owner_id', '=', userId)
    .where('kind', '=', `daily ${day}`)
    .execute();
  return rows.map(({ server_id }) => server_id);
}

export async function recordTry(db: Database, hash: string, day: string): Promise<void> {
  await db
    .insertInto('daily_tries')
    .values({ hash, day })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function hasTry(db: Database, hash: string): Promise<boolean> {
  return (
    (await db.selectFrom('daily_tries').select('day').where('hash', '=', hash).executeTakeFirst()) !==
    undefined
  );
}

export async function deleteTriesBefore(db: Database, day: string): Promise<void> {
  await db.deleteFrom('daily_tries').where('day', '<', day).execute();
}

export function bestDays(
  db: Database,
  { serverId, board }: Board,
  days: string[],
  holderId: string,
  most: number,
): Promise<{ score: number; turns: number }[]> {
  return db
    .selectFrom('scores')
    .select(['score', 'turns'])
    .where(({ and }) => and({ server_id: serverId, board, holder_id: holderId }))
    .where('period', 'in', days)
    .orderBy('score', 'desc')
    .orderBy('turns')
    .limit(most)
    .execute();
}

export async function openLeague(db: Database, league: OpenLeague): Promise<void> {
  await db
    .insertInto('open_leagues')
    .values(league)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export function leaguesBefore(db: Database, week: string, most: number): Promise<OpenLeague[]> {
  return db.selectFrom('open_leagues').selectAll().where('week', '<', week).limit(most).execute();
}

/** True for only one caller, in whatever process. */
export async function closeLeague(db: Database, league: OpenLeague): Promise<boolean> {
  const { numDeletedRows } = await db
    .deleteFrom('open_leagues')
    .where(({ and }) => and(league))
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0n;
}

export async function deleteTitles(db: Database, serverId: string, userId: string): Promise<void> {
  await db
    .deleteFrom('feats')
    .where(({ and }) => and({ user_id: userId, server_id: serverId, kind: TITLE_FEAT }))
    .execute();
}
