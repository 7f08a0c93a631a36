import type { Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('runs').addColumn('redraw_at', 'bigint').execute();
  await db.schema
    .createIndex('runs_redraw')
    .on('runs')
    .column('redraw_at')
    .where('redraw_at', 'is not', null)
    .execute();
}
