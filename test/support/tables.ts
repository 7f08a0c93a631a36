import { sql } from 'kysely';
import type { Database } from '../../src/db/tables.ts';

/** Read from the database itself, so that a new table cannot be forgotten. */
export async function rowsByTable(db: Database): Promise<Record<string, string[]>> {
  const tables: Record<string, string[]> = {};
  for (const { name } of await db.introspection.getTables()) {
    const { rows } = await sql`select * from ${sql.table(name)}`.execute(db);
    tables[name] = rows.map((row) => JSON.stringify(row)).sort();
  }
  return tables;
}

export async function tablesHolding(
  { app }: { app: { db: Database } },
  ...words: string[]
): Promise<string[]> {
  return Object.entries(await rowsByTable(app.db))
    .filter(([, rows]) => rows.some((row) => words.some((word) => row.includes(word))))
    .map(([name]) => name)
    .sort();
}
