import type Sqlite from 'better-sqlite3';
import { outageOf } from './outage.ts';

/** Enough for another program's brief write. The whole process stands still meanwhile. */
const LOCK_WAIT_MS = 250;
/** Longer than the gap between two sweeps, which keep trying for as long as a lock is held. */
const CALM_AFTER_MS = 5000;

/** Waits for a lock once. If that is in vain, statements fail at once until none has met a lock for a while. */
export function waitOnceForLocks(database: Sqlite.Database): void {
  const waitFor = (ms: number): unknown => database.open && database.pragma(`busy_timeout = ${ms}`);
  let calm: NodeJS.Timeout | undefined;
  const noteLock = (): void => {
    clearTimeout(calm);
    calm = setTimeout(waitFor, CALM_AFTER_MS, LOCK_WAIT_MS).unref();
    waitFor(0);
  };
  const watched =
    <Result>(execute: (...values: unknown[]) => Result) =>
    (...values: unknown[]): Result => {
      try {
        return execute(...values);
      } catch (error) {
        if (outageOf(error) === 'locked') noteLock();
        throw error;
      }
    };

  const prepare = database.prepare.bind(database);
  database.prepare = ((source: string): Sqlite.Statement => {
    const statement = prepare(source);
    // With a write-ahead log, readers do not wait for writers.
    if (statement.readonly) return statement;
    statement.run = watched(statement.run.bind(statement));
    statement.all = watched(statement.all.bind(statement));
    return statement;
  }) as Sqlite.Database['prepare'];
  waitFor(LOCK_WAIT_MS);
}
