import { setImmediate as nextPass } from 'node:timers/promises';
import { type Commit, type TurnRecord, writeTurn } from '../runs/commit.ts';
import { outageOf } from './outage.ts';
import type { Database } from './tables.ts';

/** Bounds how long one transaction keeps the event loop. */
const MOST_IN_A_BATCH = 32;

interface Waiting {
  turn: TurnRecord;
  resolve(wasWritten: boolean): void;
  reject(error: unknown): void;
}

async function commitBatch(db: Database, batch: Waiting[]): Promise<void> {
  try {
    const written = await db.transaction().execute(async (trx) => {
      const results: boolean[] = [];
      for (const { turn } of batch) results.push(await writeTurn(trx, turn));
      return results;
    });
    for (const [index, { resolve }] of batch.entries()) resolve(written[index] === true);
  } catch (error) {
    if (batch.length === 1 || outageOf(error)) for (const { reject } of batch) reject(error);
    // One turn's fault must not fail its neighbours.
    else for (const waiting of batch) await commitBatch(db, [waiting]);
  }
}

/**
 * For SQLite, which holds the process still while the disk syncs: turns that arrive together share one
 * transaction, and so one sync. None is answered before that, and a lone turn waits for no other.
 */
export function commitInBatches(db: Database): Commit {
  const queue: Waiting[] = [];
  let isDraining = false;
  const drain = async (): Promise<void> => {
    isDraining = true;
    while (queue.length > 0) {
      await nextPass();
      await commitBatch(db, queue.splice(0, MOST_IN_A_BATCH));
    }
    isDraining = false;
  };
  return (turn: TurnRecord): Promise<boolean> =>
    new Promise((resolve, reject) => {
      queue.push({ turn, resolve, reject });
      if (!isDraining) void drain();
    });
}
