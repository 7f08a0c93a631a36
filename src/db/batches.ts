import { setImmediate as nextPass } from 'node:timers/promises';
import { outageOf } from './outage.ts';
import type { Database } from './tables.ts';

/** Bounds how long one transaction keeps the event loop. */
const MOST_IN_A_BATCH = 32;

type Write<Turn> = (trx: Database, turn: Turn) => Promise<boolean>;

interface Waiting<Turn> {
  turn: Turn;
  resolve(wasWritten: boolean): void;
  reject(error: unknown): void;
}

async function commitBatch<Turn>(db: Database, write: Write<Turn>, batch: Waiting<Turn>[]): Promise<void> {
  try {
    const written = await db.transaction().execute(async (trx) => {
      const results: boolean[] = [];
      for (const { turn } of batch) results.push(await write(trx, turn));
      return results;
    });
    for (const [index, { resolve }] of batch.entries()) resolve(written[index] === true);
  } catch (error) {
    if (batch.length === 1 || outageOf(error)) for (const { reject } of batch) reject(error);
    // One turn's fault must not fail its neighbours.
    else for (const waiting of batch) await commitBatch(db, write, [waiting]);
  }
}

/**
 * For SQLite, which holds the process still while the disk syncs: turns that arrive together share one
 * transaction, and so one sync. None is answered before that, and a lone turn waits for no other.
 */
export function commitInBatches<Turn>(db: Database, write: Write<Turn>): (turn: Turn) => Promise<boolean> {
  const queue: Waiting<Turn>[] = [];
  let isDraining = false;
  const drain = async (): Promise<void> => {
    isDraining = true;
    while (queue.length > 0) {
      await nextPass();
      await commitBatch(db, write, queue.splice(0, MOST_IN_A_BATCH));
    }
    isDraining = false;
  };
  return (turn: Turn): Promise<boolean> =>
    new Promise((resolve, reject) => {
      queue.push({ turn, resolve, reject });
      if (!isDraining) void drain();
    });
}
