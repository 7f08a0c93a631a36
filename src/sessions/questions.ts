import { createHash } from 'node:crypto';
import { choices } from '../game/engine.ts';
import type { Choice } from '../game/kernel/choice.ts';
import { UnreadableSave } from '../game/save/format.ts';
import type { LoadedRun } from '../runs/loaded-run.ts';
import type { Discarding, Player } from '../runs/request.ts';

/** Tells one riddle from another in a text box's id, so that an answer outlives the moves made meanwhile. */
export function riddleKeyOf(offered: Choice[]): string | undefined {
  const question = offered.find(({ asks }) => asks)?.asks;
  return question && createHash('sha256').update(question).digest('base64url').slice(0, 8);
}

export function openRiddleKey({ campaign, game }: LoadedRun): string | undefined {
  return game instanceof UnreadableSave ? undefined : riddleKeyOf(choices(campaign, game.state));
}

/** What this player's typed "yes" would agree to. */
export function openQuestion({ run }: LoadedRun, { userId }: Player): Discarding | undefined {
  const { question } = run.messageState;
  const isOpen = question?.userId === userId && question.revision === run.progress.revision;
  return isOpen ? (question.action as Discarding) : undefined;
}
