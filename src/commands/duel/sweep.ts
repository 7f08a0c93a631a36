import type { Shards } from '../../clock/deadlines.ts';
import { repeat } from '../../clock/repeat.ts';
import type { Services } from '../feature.ts';
import { duelQueues } from './duel.ts';
import { currentDuel } from './outcome.ts';
import { clearRedraw, deleteDuel, duelsDue, findDuel, updateDuel } from './queries.ts';
import { duelScreen } from './screens.ts';

const DUELS_PER_TICK = 10;
const RETRY_MS = 30_000;

/** Closes an open duel whose time is up, and deletes a closed one. */
function expire({ db }: Services, id: string): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const duel = await currentDuel(trx, id);
    if (!duel || duel.dueAt <= Date.now()) await deleteDuel(trx, id);
  });
}

/** The next try is booked before the edit and cleared after it, so that neither a crash nor Discord loses one. */
async function redraw({ db, messenger }: Services, id: string): Promise<void> {
  const retryAt = Date.now() + RETRY_MS;
  await updateDuel(db, id, { redraw_at: retryAt });
  const duel = await findDuel(db, id);
  if (!duel || (await messenger.edit(duel.handles, duelScreen(duel))) !== 'failed')
    await clearRedraw(db, id, retryAt);
}

/** Keeps the deadlines and public messages of this process's duels. Returns a function that stops it. */
export function sweepDuels(services: Services, shards: Shards): () => Promise<void> {
  const { catalog, db, log, sweepMs } = services;
  const noteTrouble = (err: unknown): void => log.debug({ err }, 'Duels could not be brought up to date yet');
  const tick = async (): Promise<void> => {
    if (!catalog.descent) return;
    for (const id of await duelsDue(db, 'due_at', shards, DUELS_PER_TICK))
      await expire(services, id).catch(noteTrouble);
    const stale = await duelsDue(db, 'redraw_at', shards, DUELS_PER_TICK);
    await Promise.all(stale.map((id) => duelQueues.run(id, () => redraw(services, id)).catch(noteTrouble)));
  };
  return repeat(sweepMs, tick, noteTrouble);
}
