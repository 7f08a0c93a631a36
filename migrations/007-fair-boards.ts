import { type ColumnDefinitionBuilder, type Kysely, PostgresAdapter, sql } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

/** SQLite's integers have 64 bits already. */
async function widenScores(db: Kysely<unknown>): Promise<void> {
  if (!(db.getExecutor().adapter instanceof PostgresAdapter)) return;
  await sql`alter table runs alter best_ranked type bigint, alter best_unranked type bigint`.execute(db);
  await sql`alter table saves alter score type bigint`.execute(db);
  await sql`alter table scores alter score type bigint`.execute(db);
}

/** The rows that exist keep the names that they showed: everyone who was ever in the party. */
async function createCredits(db: Kysely<unknown>): Promise<void> {
  const score = ['server_id', 'board', 'period', 'holder_id'] as const;
  await db.schema
    .createTable('credits')
    .addColumn('server_id', 'text', required)
    .addColumn('board', 'text', required)
    .addColumn('period', 'text', required)
    .addColumn('holder_id', 'text', required)
    .addColumn('user_id', 'text', required)
    .addColumn('joined_at', 'bigint', required)
    .addPrimaryKeyConstraint('credits_key', [...score, 'user_id'])
    .addForeignKeyConstraint('credits_score', [...score], 'scores', [...score], (key) =>
      key.onDelete('cascade'),
    )
    .execute();
  await db.schema.createIndex('credits_user').on('credits').column('user_id').execute();
  await sql`
    insert into credits
    select server_id, board, period, holder_id, user_id, joined_at
    from members join scores on holder_id = run_id`.execute(db);
  await db.schema.alterTable('members').addColumn('turns_played', 'integer').execute();
  await db.schema.alterTable('members').addColumn('last_turn', 'integer').execute();
}

export async function up(db: Kysely<unknown>): Promise<void> {
  await widenScores(db);
  await createCredits(db);
  await db.schema.alterTable('runs').addColumn('peaks', 'text').execute();
  await db.schema.alterTable('saves').addColumn('peaks', 'text').execute();
  await db.schema.alterTable('runs').addColumn('best_win', 'bigint').execute();
  await db.schema.alterTable('runs').addColumn('question', 'text').execute();
  await db.schema.alterTable('runs').addColumn('posted_at', 'bigint').execute();
  await db.schema
    .createTable('daily_tries')
    .addColumn('hash', 'text', (column) => column.primaryKey())
    .addColumn('day', 'text', required)
    .execute();
}
