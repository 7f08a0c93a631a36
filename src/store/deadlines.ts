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

export function overdue(db: Database, shards: Shards, now: number, most: number): Promise<Deadline[]> {
  return db
    .selectFrom('runs')
    .select(['id as runId', 'shard_key as shardKey'])
    .where('due_at', '<=', now)
    .where(on(shards))
    .orderBy('due_at')
    .limit(most)
    .execute();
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
