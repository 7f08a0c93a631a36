import { Migrator } from 'kysely';
import { MIGRATIONS } from '../../migrations/index.ts';
import { isPostgres } from './address.ts';
import { openSqlite } from './sqlite.ts';
import type { Database } from './tables.ts';

export async function migrate(db: Database): Promise<void> {
  const migrator = new Migrator({
    db,
    provider: { getMigrations: async (): Promise<typeof MIGRATIONS> => MIGRATIONS },
  });
  const { error } = await migrator.migrateToLatest();
  if (!error) return;
  const isNewer = /previously executed migration .* is missing/.test(String(error));
  throw isNewer ? new Error('it was written by a newer release of Gatebound; upgrade to open it') : error;
}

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
