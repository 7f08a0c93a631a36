import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { type DialectAdapter, Kysely, SqliteAdapter, SqliteDialect } from 'kysely';
import { LRUCache } from 'lru-cache';
import { waitOnceForLocks } from './lock-wait.ts';
import type { Database, Tables } from './tables.ts';

const STATEMENTS_KEPT = 200;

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

/** Kysely would have SQLite compile every query anew. */
function keepStatements(database: Sqlite.Database): void {
  const prepare = database.prepare.bind(database);
  const statements = new LRUCache<string, Sqlite.Statement>({
    max: STATEMENTS_KEPT,
    memoMethod: (source: string): Sqlite.Statement => prepare(source),
  });
  database.prepare = ((source: string): Sqlite.Statement => statements.memo(source)) as typeof prepare;
}

export function openSqlite(path: string): Database {
  mkdirSync(dirname(path), { recursive: true });
  const database = new Sqlite(path);
  waitOnceForLocks(database);
  keepStatements(database);
  database.pragma('journal_mode = WAL');
  // WAL's default may drop the last commits in a power cut, and those are moves that players have seen.
  database.pragma('synchronous = FULL');
  // A quarter of the driver's default. The system caches the file too.
  database.pragma('cache_size = -4000');
  return new Kysely<Tables>({ dialect: new AtomicMigrationDialect({ database }) });
}
