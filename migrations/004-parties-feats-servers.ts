import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

async function createParties(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('runs').addColumn('vote_due_at', 'bigint').execute();
  await db.schema
    .createIndex('runs_vote_due')
    .on('runs')
    .column('vote_due_at')
    .where('vote_due_at', 'is not', null)
    .execute();
  await db.schema
    .createTable('members')
    .addColumn('run_id', 'text', (column) => column.notNull().references('runs.id').onDelete('cascade'))
    .addColumn('user_id', 'text', required)
    .addColumn('has_left', 'integer', required)
    .addColumn('votes_missed', 'integer', required)
    .addColumn('vote', 'text')
    .addColumn('vote_order', 'integer')
    .addColumn('joined_at', 'bigint', required)
    .addColumn('played_at', 'bigint', required)
    .addPrimaryKeyConstraint('members_key', ['run_id', 'user_id'])
    .execute();
  await db.schema.createIndex('members_user').on('members').column('user_id').execute();
}

async function createFeats(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('feats')
    .addColumn('user_id', 'text', required)
    .addColumn('server_id', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('campaign_id', 'text', required)
    .addColumn('id', 'text', required)
    .addColumn('earned_at', 'bigint', required)
    .addPrimaryKeyConstraint('feats_key', ['user_id', 'server_id', 'kind', 'campaign_id', 'id'])
    .execute();
}

/** For exporting and deleting all that belongs to one person or one server. */
async function indexOwners(db: Kysely<unknown>): Promise<void> {
  await db.schema.createIndex('runs_owner').on('runs').column('owner_id').execute();
  await db.schema.createIndex('scores_holder').on('scores').column('holder_id').execute();
  await db.schema.createIndex('players_user').on('players').column('user_id').execute();
  await db.schema.createIndex('feats_server').on('feats').column('server_id').execute();
}

export async function up(db: Kysely<unknown>): Promise<void> {
  await createParties(db);
  await createFeats(db);
  await indexOwners(db);
  await db.schema
    .createTable('servers')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('settings', 'text', required)
    .addColumn('removed_at', 'bigint')
    .addColumn('announced_day', 'text')
    .execute();
  await db.schema
    .createTable('secrets')
    .addColumn('name', 'text', (column) => column.primaryKey())
    .addColumn('value', 'text', required)
    .execute();
}
