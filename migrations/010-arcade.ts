import type { ColumnDefinitionBuilder, CreateTableBuilder, Kysely } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

const TABLES = ['arcade_progress', 'arcade_ghosts', 'arcade_results'];

function tableOfLevels(db: Kysely<unknown>, name: string): CreateTableBuilder<string, string> {
  return db.schema
    .createTable(name)
    .addColumn('server_id', 'text', required)
    .addColumn('user_id', 'text', required)
    .addColumn('game_id', 'text', required)
    .addColumn('level_id', 'text', required);
}

export async function up(db: Kysely<unknown>): Promise<void> {
  await tableOfLevels(db, 'arcade_progress')
    .addColumn('has_secret', 'integer', required)
    .addPrimaryKeyConstraint('arcade_progress_key', ['server_id', 'user_id', 'game_id', 'level_id'])
    .execute();

  await tableOfLevels(db, 'arcade_ghosts')
    .addColumn('edition', 'text', required)
    .addColumn('ticks', 'integer', required)
    .addColumn('log', 'text', required)
    .addPrimaryKeyConstraint('arcade_ghosts_key', ['server_id', 'game_id', 'level_id', 'user_id'])
    .execute();
  await db.schema
    .createIndex('arcade_ghosts_ticks')
    .on('arcade_ghosts')
    .columns(['server_id', 'game_id', 'level_id', 'edition', 'ticks'])
    .execute();

  await tableOfLevels(db, 'arcade_results')
    .addColumn('ticket_id', 'text', (column) => column.primaryKey())
    .addColumn('log_hash', 'text', required)
    .addColumn('keys_hash', 'text', required)
    .addColumn('path_hash', 'text', required)
    .addColumn('answer', 'text', required)
    .addColumn('expires_at', 'bigint')
    .execute();
  for (const column of ['server_id', 'keys_hash', 'path_hash', 'expires_at'])
    await db.schema.createIndex(`arcade_results_${column}`).on('arcade_results').column(column).execute();

  await db.schema
    .createTable('arcade_launches')
    .addColumn('user_id', 'text', (column) => column.primaryKey())
    .addColumn('server_id', 'text', required)
    .addColumn('game_id', 'text', required)
    .addColumn('launched_at', 'bigint', required)
    .execute();
  await db.schema.createIndex('arcade_launches_server').on('arcade_launches').column('server_id').execute();

  for (const table of TABLES)
    await db.schema.createIndex(`${table}_user`).on(table).column('user_id').execute();
}
