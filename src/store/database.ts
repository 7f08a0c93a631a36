import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { type DialectAdapter, Kysely, Migrator, SqliteAdapter, SqliteDialect } from 'kysely';
import { MIGRATIONS } from '../../migrations/index.ts';
import type { Database, Tables } from './tables.ts';

/** Waiting on a lock blocks the whole process, and Discord allows three seconds. */
const LOCK_WAIT_MS = 250;

/** SQLite can roll a schema change back, but Kysely only asks it to when the adapter says so. */
class AtomicMigrationAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class AtomicMigrationDialect extends SqliteDialect {
  override createAdapter(): DialectAdapter {
    return new AtomicMigrationAdapter();
  }
}

function openSqlite(path: string): Database {
  mkdirSync(dirname(path), { recursive: true });
  const database = new Sqlite(path, { timeout: LOCK_WAIT_MS });
  database.pragma('journal_mode = WAL');
  // WAL's default may drop the last commits in a power cut, and those are moves that players have seen.
  database.pragma('synchronous = FULL');
  return new Kysely<Tables>({ dialect: new AtomicMigrationDialect({ database }) });
}

async function migrate(db: Database): Promise<void> {
  const migrator = new Migrator({
    db,
    provider: { getMigrations: async (): Promise<typeof MIGRATIONS> => MIGRATIONS },
  });
  const { error } = await migrator.migrateToLatest();
  if (!error) return;
  const isNewer = /previously executed migration .* is missing/.test(String(error));
  throw isNewer ? new Error('it was written by a newer release of Gatebound; upgrade to open it') : error;
}

/** Opens the database and brings its schema up to date. */
export async function openDatabase(path: string): Promise<Database> {
  const db = openSqlite(path);
  try {
    await migrate(db);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}
