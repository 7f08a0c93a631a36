import type { Kysely } from 'kysely';

/** A table for each section of a campaign. Released migrations call this, so it must never change. */
export async function createContentTables(db: Kysely<unknown>, tables: string[]): Promise<void> {
  for (const table of tables) {
    await db.schema
      .createTable(table)
      .addColumn('campaign_hash', 'text', (column) => column.notNull().references('campaigns.hash'))
      .addColumn('id', 'text', (column) => column.notNull())
      .addColumn('position', 'integer', (column) => column.notNull())
      .addColumn('body', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint(`${table}_key`, ['campaign_hash', 'id'])
      .execute();
  }
}
