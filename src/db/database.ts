import { isPostgres } from './address.ts';
import { migrate } from './migrate.ts';
import { openSqlite } from './sqlite.ts';
import type { Database } from './tables.ts';

/** Opens a SQLite file or a PostgreSQL database, and brings its schema up to date. */
export async function openDatabase(address: string): Promise<Database> {
  if (isPostgres(address)) {
    const { openPostgres, withoutTimeLimit } = await import('./postgres.ts');
    await withoutTimeLimit(address, migrate);
    return openPostgres(address);
  }
  const db = openSqlite(address);
  try {
    await migrate(db);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}
