import { stateSchema, type Toll } from '../game/kernel/state.ts';
import { readJson, writeJson } from './json.ts';
import { type Peaks, peaksSchema, type Run } from './runs.ts';
import type { Database } from './tables.ts';

export interface Slot {
  slot: number;
  attempt: string;
  ranked: boolean;
  place: string;
  score: number;
  savedAt: number;
  /** The attempt's toll and peaks when the player last left it, which may be later than this save. */
  toll?: Toll;
  peaks?: Peaks;
  state: string;
}

export async function slotsOf(db: Database, runId: string): Promise<Slot[]> {
  const rows = await db.selectFrom('saves').selectAll().where('run_id', '=', runId).orderBy('slot').execute();
  return rows.map(({ run_id, saved_at, ranked, toll, peaks, ...rest }) => ({
    ...rest,
    savedAt: saved_at,
    ranked: ranked === 1,
    toll: readJson(stateSchema.shape.toll, toll),
    peaks: readJson(peaksSchema, peaks),
  }));
}

export async function writeSlot(
  db: Database,
  runId: string,
  { savedAt, ranked, toll, peaks, ...rest }: Slot,
): Promise<void> {
  const row = {
    ...rest,
    run_id: runId,
    saved_at: savedAt,
    ranked: Number(ranked),
    toll: JSON.stringify(toll),
    peaks: writeJson(peaks),
  };
  await db
    .insertInto('saves')
    .values(row)
    .onConflict((conflict) => conflict.columns(['run_id', 'slot']).doUpdateSet(row))
    .execute();
}

/** Tells the slots of the attempt that is being left what it has cost and earned. */
export async function recordParting(db: Database, { id, progress }: Run, toll: Toll): Promise<void> {
  await db
    .updateTable('saves')
    .set({ toll: JSON.stringify(toll), peaks: writeJson(progress.peaks) })
    .where('run_id', '=', id)
    .where('attempt', '=', progress.attempt)
    .execute();
}
