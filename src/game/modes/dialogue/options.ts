import { entry } from '../../kernel/campaign.ts';
import { holds } from '../../kernel/conditions.ts';
import { type Flag, isSet } from '../../kernel/flags.ts';
import type { Game, GameState } from '../../kernel/state.ts';
import type { DialogueOption } from './schema.ts';

/** Set once an option has done all that it does only once. */
export function doneFlag(dialogueId: string, optionId: string, { fight }: DialogueOption): Flag {
  return `${fight ? 'won' : 'chose'}:${dialogueId}/${optionId}`;
}

/** Walking away from a puzzle does not use its option up. */
function isDone(state: GameState, dialogueId: string, optionId: string, option: DialogueOption): boolean {
  return isSet(state, option.puzzle ? `solved:${option.puzzle}` : doneFlag(dialogueId, optionId, option));
}

export function openOptions({ campaign, state }: Game, dialogueId: string): [string, DialogueOption][] {
  return Object.entries(entry(campaign, 'dialogues', dialogueId).options).filter(
    ([id, option]) => holds(state, option.when) && !(option.once && isDone(state, dialogueId, id, option)),
  );
}
