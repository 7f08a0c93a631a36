import type { Transaction } from 'kysely';
import { creditMembers } from '../commands/party/credits.ts';
import { type Member, type Party, writeMembers } from '../commands/party/members.ts';
import { recordParting, type Slot, writeSlot } from '../commands/saves/queries.ts';
import type { Database, Tables } from '../db/tables.ts';
import type { AttemptCosts } from '../game/kernel/state.ts';
import { type Feat, recordFeats } from './feats.ts';
import { type MessageState, messageColumns, type Progress, progressColumns, type Run } from './queries.ts';
import { type Board, recordName, recordScore, type Score } from './scores.ts';

interface TurnScore extends Score {
  /** `earnedBefore` is the part of the score that does not count there. */
  boards: (Board & { earnedBefore?: number })[];
  credited?: Member[];
}

/** All that one turn writes. */
export interface TurnRecord {
  /** The run as it was read. */
  run: Run;
  progress?: Progress;
  messageState?: MessageState;
  party?: Party;
  redrawAt?: number;
  score?: TurnScore;
  feats?: Feat[];
  slot?: Slot;
  /** What the attempt being left had cost, for the slots that were saved in it. */
  partingToll?: AttemptCosts;
  visitor?: { userId: string; name: string };
}

/** Writes all of a turn or, if the run has moved on since it was read, none, and says which. */
export type Commit = (turn: TurnRecord) => Promise<boolean>;

export function commitTurn(db: Database, turn: TurnRecord): Promise<boolean> {
  return db.transaction().execute((trx) => writeTurn(trx, turn));
}

async function writeScore(
  trx: Transaction<Tables>,
  { boards, credited, ...whole }: TurnScore,
): Promise<void> {
  for (const { earnedBefore = 0, ...board } of boards) {
    if (earnedBefore > 0 && earnedBefore >= whole.score) continue;
    const score = { ...whole, score: whole.score - earnedBefore };
    await recordScore(trx, board, score);
    if (credited) await creditMembers(trx, board, score, credited);
  }
}

export async function writeTurn(trx: Transaction<Tables>, turn: TurnRecord): Promise<boolean> {
  const { run, progress, messageState, party, score, feats = [], visitor } = turn;
  const { numUpdatedRows } = await trx
    .updateTable('runs')
    .set({
      redraw_at: turn.redrawAt,
      ...(progress && progressColumns(progress)),
      ...(messageState && messageColumns(messageState)),
      ...(party && { vote_due_at: party.voteDueAt }),
    })
    .where('id', '=', run.id)
    .where('revision', '=', run.progress.revision)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) return false;

  if (party) await writeMembers(trx, run.id, run.party?.members ?? [], party.members);
  if (score) await writeScore(trx, score);
  if (feats.length > 0) await recordFeats(trx, run.serverId, run.ownerId, feats);
  if (turn.slot) await writeSlot(trx, run.id, turn.slot);
  if (turn.partingToll) await recordParting(trx, run, turn.partingToll);
  if (visitor) await recordName(trx, run.serverId, visitor.userId, visitor.name);
  return true;
}
