import type { Toll } from '../game/kernel/state.ts';
import type { Database } from './tables.ts';

export interface Slot {
  slot: number;
  attempt: string;
  ranked: boolean;
  place: string;
  score: number;
  savedAt: number;
  /** The attempt's toll when the player last left it, which may be later than this save. */
  toll: Toll;
  state: string;
}

export async function slotsOf(db: Database, runId: string): Promise<Slot[]> {
  const rows = await db.selectFrom('saves').selectAll().where('run_id', '=', runId).orderBy('slot').execute();
  return rows.map(({ run_id, saved_at, ranked, toll, ...rest }) => ({
    ...rest,
    savedAt: saved_at,
    ranked: ranked === 1,
    toll: JSON.parse(toll),
  }));
}

export async function writeSlot(
  db: Database,
  runId: string,
  { savedAt, ranked, toll, ...rest }: Slot,
): Promise<void> {
  const row = {
    ...rest,
    run_id: runId,
    saved_at: savedAt,
    ranked: Number(ranked),
    toll: JSON.stringify(toll),
  };
  await db
    .insertInto('saves')
    .values(row)
    .onConflict((conflict) => conflict.columns(['run_id', 'slot']).doUpdateSet(row))
    .execute();
}

export async function recordToll(db: Database, runId: string, attempt: string, toll: Toll): Promise<void> {
  await db
    .updateTable('saves')
    .set({ toll: JSON.stringify(toll) })
    .where('run_id', '=', runId)
    .where('attempt', '=', attempt)
    .execute();
}
