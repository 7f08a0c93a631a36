import type { Toll } from '../game/kernel/state.ts';
import { type Presence, type Progress, presenceColumns, progressColumns, type Run } from './runs.ts';
import { recordToll, type Slot, writeSlot } from './saves.ts';
import { ALL_TIME, recordName, recordScore, type Score } from './scores.ts';
import type { Database } from './tables.ts';

/** All that one turn writes. */
export interface TurnRecord {
  /** The run as it was read. */
  run: Run;
  progress?: Progress;
  presence?: Presence;
  score?: Score;
  slot?: Slot;
  /** What the attempt being left had cost, for the slots that were saved in it. */
  partingToll?: Toll;
  ownerName?: string;
}

/** Writes all of it or, if the run has moved on since it was read, none, and says which. */
export function commitTurn(db: Database, turn: TurnRecord): Promise<boolean> {
  const { run, progress, presence } = turn;
  return db.transaction().execute(async (trx) => {
    const { numUpdatedRows } = await trx
      .updateTable('runs')
      .set({ ...(progress && progressColumns(progress)), ...(presence && presenceColumns(presence)) })
      .where('id', '=', run.id)
      .where('revision', '=', run.progress.revision)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) return false;

    const board = { serverId: run.serverId, board: run.campaignId, period: ALL_TIME };
    if (turn.score) await recordScore(trx, board, turn.score);
    if (turn.slot) await writeSlot(trx, run.id, turn.slot);
    if (turn.partingToll) await recordToll(trx, run.id, run.progress.attempt, turn.partingToll);
    if (turn.ownerName) await recordName(trx, run.serverId, run.ownerId, turn.ownerName);
    return true;
  });
}
