import { setTimeout as sleep } from 'node:timers/promises';
import { vi } from 'vitest';
import type { World } from './world.ts';

/** Holds up the next turn's commit, and with it that run's queue. Resolves as the wait begins. */
export function slowNextCommit({ app: { db } }: World, ms: number): Promise<void> {
  return new Promise((resolve) => {
    const execute = async (job) => {
      resolve();
      await sleep(ms);
      return db.transaction().execute(job);
    };
    vi.spyOn(db, 'transaction').mockReturnValueOnce({ execute });
  });
}
