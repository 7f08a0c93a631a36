import { setTimeout as sleep } from 'node:timers/promises';

/** Long enough for a loaded machine. Only a run that is going to fail waits it out. */
export const DEFAULT_WAIT_MS = 60_000;

/** Waits for a condition, and says whether it came in time. */
export async function until(holds: () => boolean, withinMs: number = DEFAULT_WAIT_MS): Promise<boolean> {
  const giveUpAt = Date.now() + withinMs;
  while (!holds() && Date.now() < giveUpAt) await sleep(20);
  return holds();
}
