import type { Database } from '../../db/tables.ts';

declare module '../../db/tables.ts' {
  interface Tables {
    daily_tries: { hash: string; day: string };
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
