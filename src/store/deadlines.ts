import { type RawBuilder, sql } from 'kysely';
import type { Database } from './tables.ts';

export interface Shards {
  ids: number[];
  count: number;
}

export interface Deadline {
  runId: string;
  shardKey: number;
}

function on({ ids, count }: Shards): RawBuilder<boolean> {
  return sql<boolean>`shard_key % ${count} in (${sql.join(ids)})`;
}

export async function overdue(db: Database, shards: Shards, now: number, most: number): Promise<Deadline[]> {
  const dueBy = (column: 'due_at' | 'vote_due_at'): Promise<Deadline[]> =>
    db
      .selectFrom('runs')
      .select(['id as runId', 'shard_key as shardKey'])
      .where(column, '<=', now)
      .where(on(shards))
      .orderBy(column)
      .limit(most)
      .execute();
  return [...(await dueBy('vote_due_at')), ...(await dueBy('due_at'))];
}

/** Moves every running clock that would end sooner to `dueAt`. */
export function extendDeadlines(db: Database, shards: Shards, dueAt: number): Promise<Deadline[]> {
  return db
    .updateTable('runs')
    .set({ due_at: dueAt })
    .where('due_at', '<', dueAt)
    .where(on(shards))
    .returning(['id as runId', 'shard_key as shardKey'])
    .execute();
}
