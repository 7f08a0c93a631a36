import type { Database } from '../db/tables.ts';
import { clearRedraws, type Shards, takeRedraws } from './deadlines.ts';

const RETRY_AFTER_MS = 5000;
/** Bounds what an outage at Discord is sent. */
const MOST_PER_SWEEP = 200;

/** When to try again, should an edit that sets out now not arrive. */
export function nextRedraw(): number {
  return Date.now() + RETRY_AFTER_MS;
}

/**
 * An edit that no click asked for has no player to notice that it failed. So the write that calls for it marks
 * the run, and the mark outlasts errors and restarts until the edit is done.
 */
export class Redraws {
  private readonly db: Database;
  private readonly underWay = new Map<string, number>();
  private readonly done = new Set<string>();

  constructor(db: Database) {
    this.db = db;
  }

  /** `edit` says whether the mark can go, or nothing if it found nothing to do. */
  async track(runId: string, edit: () => Promise<boolean | undefined> | undefined): Promise<void> {
    const { underWay } = this;
    underWay.set(runId, (underWay.get(runId) ?? 0) + 1);
    const isDone = await edit();
    if (isDone) this.done.add(runId);
    else if (isDone === false) this.done.delete(runId);
    const left = (underWay.get(runId) ?? 1) - 1;
    if (left > 0) underWay.set(runId, left);
    else underWay.delete(runId);
  }

  isUnderWay(runId: string): boolean {
    return this.underWay.has(runId);
  }

  /** Clears the marks of finished edits in one write, and gives the runs to try again. */
  async due(shards: Shards): Promise<string[]> {
    const done = [...this.done].filter((runId) => !this.underWay.has(runId));
    for (const runId of done) this.done.delete(runId);
    await clearRedraws(this.db, done);
    const marked = await takeRedraws(this.db, shards, Date.now(), nextRedraw(), MOST_PER_SWEEP);
    return marked.filter((runId) => !this.underWay.has(runId) && !this.done.has(runId));
  }
}
