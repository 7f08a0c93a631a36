import type { ColumnDefinitionBuilder, Kysely } from 'kysely';
import { createContentTables } from './content-tables.ts';

const CONTENT_TABLES = [
  'zones',
  'rooms',
  'roamers',
  'caches',
  'items',
  'moves',
  'monsters',
  'puzzles',
  'riddles',
  'dialogues',
];

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

async function createContent(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('campaigns')
    .addColumn('hash', 'text', (column) => column.primaryKey())
    .addColumn('id', 'text', required)
    .addColumn('about', 'text', required)
    .execute();
  await createContentTables(db, CONTENT_TABLES);
}

async function createRuns(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('runs')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('server_id', 'text', required)
    .addColumn('owner_id', 'text', required)
    .addColumn('campaign_id', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('shard_key', 'bigint', required)
    .addColumn('revision', 'integer', required)
    .addColumn('attempt', 'text', required)
    .addColumn('ranked', 'integer', required)
    .addColumn('best_ranked', 'integer', required)
    .addColumn('best_unranked', 'integer', required)
    .addColumn('due_at', 'bigint')
    .addColumn('private', 'integer', required)
    .addColumn('played_at', 'bigint', required)
    .addColumn('screens', 'text', required)
    .addColumn('interaction_ids', 'text', required)
    .addColumn('events', 'text', required)
    .addColumn('state', 'text', required)
    .addUniqueConstraint('runs_one_each', ['server_id', 'owner_id', 'campaign_id', 'kind'])
    .execute();
  await db.schema
    .createIndex('runs_due')
    .on('runs')
    .column('due_at')
    .where('due_at', 'is not', null)
    .execute();

  await db.schema
    .createTable('saves')
    .addColumn('run_id', 'text', (column) => column.notNull().references('runs.id').onDelete('cascade'))
    .addColumn('slot', 'integer', required)
    .addColumn('attempt', 'text', required)
    .addColumn('ranked', 'integer', required)
    .addColumn('place', 'text', required)
    .addColumn('score', 'integer', required)
    .addColumn('saved_at', 'bigint', required)
    .addColumn('toll', 'text', required)
    .addColumn('state', 'text', required)
    .addPrimaryKeyConstraint('saves_key', ['run_id', 'slot'])
    .execute();
}

async function createScores(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('scores')
    .addColumn('server_id', 'text', required)
    .addColumn('board', 'text', required)
    .addColumn('period', 'text', required)
    .addColumn('holder_id', 'text', required)
    .addColumn('score', 'integer', required)
    .addColumn('turns', 'integer', required)
    .addColumn('achieved_at', 'bigint', required)
    .addPrimaryKeyConstraint('scores_key', ['server_id', 'board', 'period', 'holder_id'])
    .execute();
  await db.schema
    .createIndex('scores_ranking')
    .on('scores')
    .columns(['server_id', 'board', 'period', 'score desc', 'turns', 'achieved_at', 'holder_id'])
    .execute();

  await db.schema
    .createTable('players')
    .addColumn('server_id', 'text', required)
    .addColumn('user_id', 'text', required)
    .addColumn('name', 'text', required)
    .addPrimaryKeyConstraint('players_key', ['server_id', 'user_id'])
    .execute();
}

export async function up(db: Kysely<unknown>): Promise<void> {
  await createContent(db);
  await createRuns(db);
  await createScores(db);
}
