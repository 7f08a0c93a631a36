import type Sqlite from 'better-sqlite3';
import { outageOf } from './outage.ts';

/** Enough for another program's brief write. The whole process stands still meanwhile. */
const LOCK_WAIT_MS = 250;
/** Longer than the gap between two sweeps, which keep trying for as long as a lock is held. */
const CALM_AFTER_MS = 5000;

/** Waits for a lock once. If that is in vain, statements fail at once until none has met a lock for a while. */
export class LockWait {
  private readonly database: Sqlite.Database;
  private calm?: NodeJS.Timeout;

  constructor(database: Sqlite.Database) {
    this.database = database;
    this.waitFor(LOCK_WAIT_MS);
  }

  watch<Result>(execute: () => Result): Result {
    try {
      return execute();
    } catch (error) {
      if (outageOf(error) === 'locked') {
        clearTimeout(this.calm);
        this.calm = setTimeout(() => this.waitFor(LOCK_WAIT_MS), CALM_AFTER_MS).unref();
        this.waitFor(0);
      }
      throw error;
    }
  }

  private waitFor(ms: number): void {
    if (this.database.open) this.database.pragma(`busy_timeout = ${ms}`);
  }
}
