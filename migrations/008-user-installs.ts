import type { Kysely } from 'kysely';

/** Discord never reports that a place without the bot has gone, so its data expires by this time instead. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('servers').addColumn('user_install_used_at', 'bigint').execute();
}
