import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

async function createDuels(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('duels')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('server_id', 'text', required)
    .addColumn('shard_key', 'bigint', required)
    .addColumn('campaign_id', 'text', required)
    .addColumn('seed', 'bigint', required)
    .addColumn('status', 'text', required)
    .addColumn('due_at', 'bigint', required)
    .addColumn('closed_at', 'bigint')
    .addColumn('redraw_at', 'bigint')
    .addColumn('screens', 'text', required)
    .execute();
  for (const column of ['server_id', 'due_at', 'redraw_at'])
    await db.schema.createIndex(`duels_${column}`).on('duels').column(column).execute();

  await db.schema
    .createTable('duellists')
    .addColumn('duel_id', 'text', (column) => column.notNull().references('duels.id').onDelete('cascade'))
    .addColumn('user_id', 'text', required)
    .addColumn('side', 'integer', required)
    .addColumn('name', 'text', required)
    .addColumn('progress', 'text', required)
    .addColumn('score', 'bigint', required)
    .addColumn('turns', 'integer', required)
    .addColumn('recap', 'text', required)
    .addColumn('points', 'integer', required)
    .addPrimaryKeyConstraint('duellists_key', ['duel_id', 'side'])
    .execute();
  await db.schema.createIndex('duellists_user').on('duellists').column('user_id').execute();

  await db.schema
    .createTable('challenges_off')
    .addColumn('user_id', 'text', (column) => column.primaryKey())
    .execute();
}

export async function up(db: Kysely<unknown>): Promise<void> {
  await createDuels(db);
  await db.schema
    .createTable('open_leagues')
    .addColumn('week', 'text', required)
    .addColumn('server_id', 'text', required)
    .addColumn('campaign_id', 'text', required)
    .addPrimaryKeyConstraint('open_leagues_key', ['week', 'server_id', 'campaign_id'])
    .execute();
}
