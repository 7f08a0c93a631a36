import type { Database } from '../db/tables.ts';
import type { Feat } from './feats.ts';
import { recordFeats } from './feats.ts';
import { messageColumns, progressColumns } from './queries.ts';
import type { MessageState, Player, Progress, Run } from './run.ts';
import type { Board, Score } from './scores.ts';
import { recordName, recordScore } from './scores.ts';

/** All that one turn writes. */
export interface TurnRecord<Data = unknown> {
  /** The run as it was read. */
  run: Run<Data>;
  progress?: Progress;
  messageState?: MessageState;
  data?: Data;
  redrawAt?: number;
  scores?: { board: Board; score: Score }[];
  feats?: Feat[];
  /** Whose name to keep. */
  player?: Player;
  /** The rows of features and of the run's kind. */
  writes?: (((trx: Database) => Promise<void> | undefined) | undefined)[];
}

/** Writes all of a turn or, if the run has moved on since it was read, none, and says which. */
export type Commit = (turn: TurnRecord) => Promise<boolean>;

export function commitTurn(db: Database, turn: TurnRecord): Promise<boolean> {
  return db.transaction().execute((trx) => writeTurn(trx, turn));
}

export async function writeTurn(trx: Database, turn: TurnRecord): Promise<boolean> {
  const { run, progress, messageState, scores = [], feats = [], player, writes = [] } = turn;
  const { numUpdatedRows } = await trx
    .updateTable('runs')
    .set({
      revision: run.progress.revision,
      redraw_at: turn.redrawAt,
      ...(progress && progressColumns(progress)),
      ...(messageState && messageColumns(messageState)),
    })
    .where('id', '=', run.id)
    .where('revision', '=', run.progress.revision)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) return false;

  for (const { board, score } of scores) await recordScore(trx, board, score);
  if (feats.length > 0) await recordFeats(trx, run.serverId, run.ownerId, feats);
  if (player) await recordName(trx, run.serverId, player.userId, player.name);
  for (const write of writes) await write?.(trx);
  return true;
}
