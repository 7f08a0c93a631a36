import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { type DialectAdapter, Kysely, SqliteAdapter, SqliteDialect } from 'kysely';
import { waitOnceForLocks } from './lock-wait.ts';
import type { Database, Tables } from './tables.ts';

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

export function openSqlite(path: string): Database {
  mkdirSync(dirname(path), { recursive: true });
  const database = new Sqlite(path);
  waitOnceForLocks(database);
  database.pragma('journal_mode = WAL');
  // WAL's default may drop the last commits in a power cut, and those are moves that players have seen.
  database.pragma('synchronous = FULL');
  return new Kysely<Tables>({ dialect: new AtomicMigrationDialect({ database }) });
}
