import type { Database } from '../../db/tables.ts';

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
