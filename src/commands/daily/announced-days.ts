import { type RawBuilder, sql } from 'kysely';
import type { Database } from '../../db/tables.ts';

function isUntold(day: string): RawBuilder<boolean> {
  return sql<boolean>`(announced_day is null or announced_day < ${day})`;
}

/** One page of the servers that have settings and have not been told of `day`, in order of id. */
export function serversUntold(
  db: Database,
  day: string,
  afterId: string,
  most: number,
): Promise<{ id: string; settings: string }[]> {
  return db
    .selectFrom('servers')
    .select(['id', 'settings'])
    .where('id', '>', afterId)
    .where('removed_at', 'is', null)
    .where(isUntold(day))
    .orderBy('id')
    .limit(most)
    .execute();
}

/** True for only one caller, in whatever process. */
export async function markDayTold(db: Database, serverId: string, day: string): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('servers')
    .set({ announced_day: day })
    .where('id', '=', serverId)
    .where(isUntold(day))
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n;
}
