import { z } from 'zod';
import { readJson, writeJson } from '../../db/json.ts';
import type { Database } from '../../db/tables.ts';
import { type AttemptCosts, stateSchema } from '../../game/kernel/state.ts';
import { type Peaks, peaksSchema, type Run } from '../../runs/run.ts';
import { gameWithoutDice } from '../play/export.ts';

export const SLOT_NUMBERS = [1, 2, 3];

export interface Slot {
  slot: number;
  attempt: string;
  ranked: boolean;
  place: string;
  score: number;
  savedAt: number;
  /** The attempt's costs and peaks when the player last left it, which may be later than this save. */
  attemptCosts?: AttemptCosts;
  peaks?: Peaks;
  state: string;
}

export async function slotsOf(db: Database, runId: string): Promise<Slot[]> {
  const rows = await db.selectFrom('saves').selectAll().where('run_id', '=', runId).orderBy('slot').execute();
  return rows.map(({ run_id, saved_at, ranked, toll, peaks, ...rest }) => ({
    ...rest,
    savedAt: saved_at,
    ranked: ranked === 1,
    attemptCosts: readJson(stateSchema.shape.attemptCosts, toll),
    peaks: readJson(peaksSchema, peaks),
  }));
}

export async function writeSlot(
  db: Database,
  runId: string,
  { savedAt, ranked, attemptCosts, peaks, ...rest }: Slot,
): Promise<void> {
  const row = {
    ...rest,
    run_id: runId,
    saved_at: savedAt,
    ranked: Number(ranked),
    toll: JSON.stringify(attemptCosts),
    peaks: writeJson(peaks),
  };
  await db
    .insertInto('saves')
    .values(row)
    .onConflict((conflict) => conflict.columns(['run_id', 'slot']).doUpdateSet(row))
    .execute();
}

/** Tells the slots of the attempt that is being left what it has cost and earned. */
export async function recordParting(
  db: Database,
  { id, progress }: Run,
  attemptCosts: AttemptCosts,
): Promise<void> {
  await db
    .updateTable('saves')
    .set({ toll: JSON.stringify(attemptCosts), peaks: writeJson(progress.peaks) })
    .where('run_id', '=', id)
    .where('attempt', '=', progress.attempt)
    .execute();
}

export async function exportSlots(db: Database, userId: string): Promise<object> {
  const ownRuns = db.selectFrom('runs').select('id').where('owner_id', '=', userId);
  const rows = await db.selectFrom('saves').selectAll().where('run_id', 'in', ownRuns).execute();
  return {
    slots: rows.map(({ state, toll, ...slot }) => ({
      ...slot,
      toll: readJson(z.json(), toll),
      game: gameWithoutDice(state),
    })),
  };
}
