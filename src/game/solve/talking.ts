import type { DialogueOption } from '../content/schema/dialogues.ts';
import { isSet } from '../kernel/flags.ts';
import type { Game } from '../kernel/state.ts';
import { doneFlag, openOptions } from '../modes/dialogue/mode.ts';

type Aim = (dialogueId: string, optionId: string, option: DialogueOption) => unknown;

/** Which of several equal replies to give. Different tempers lead to different endings. */
export type Temper = (count: number, dialogueId: string) => number;

/** The first reply on the shortest way to an option that meets the aim. */
function replyToward(game: Game, from: string, aim: Aim, temper?: Temper): string | undefined {
  const firstReplies = new Map<string, string | undefined>([[from, undefined]]);
  for (const [dialogueId, firstReply] of firstReplies) {
    const options = openOptions(game, dialogueId).filter(([, { refuse }]) => !refuse);
    const fitting = options.filter(([optionId, option]) => aim(dialogueId, optionId, option));
    const [found] = fitting[fitting.length > 1 ? (temper?.(fitting.length, dialogueId) ?? 0) : 0] ?? [];
    if (found) return firstReply ?? `say:${found}`;
    for (const [optionId, { next }] of options) {
      if (next && !firstReplies.has(next)) firstReplies.set(next, firstReply ?? `say:${optionId}`);
    }
  }
  return undefined;
}

export function replyWithNews(game: Game, from: string, temper?: Temper): string | undefined {
  const { campaign, state } = game;
  const isNews: Aim = (dialogueId, optionId, option) => {
    const next = campaign.dialogues[option.next ?? ''];
    const doesSomething = option.once || option.first.length + option.won.length > 0;
    const isUnheard = next && (next.ending || next.first.length > 0) && !isSet(state, `heard:${option.next}`);
    if (option.puzzle && !isSet(state, `solved:${option.puzzle}`)) return true;
    return isUnheard || (doesSomething && !isSet(state, doneFlag(dialogueId, optionId, option)));
  };
  return replyToward(game, from, isNews, temper);
}

export function replyThatLeadsOn(game: Game, from: string): string | undefined {
  return replyToward(game, from, (_dialogue, _id, { goTo }) => goTo && !isSet(game.state, `seen:${goTo}`));
}

export function reply(
  game: Game,
  from: string,
  isDoneHere: () => boolean,
  temper?: Temper,
): string | undefined {
  const onward = replyThatLeadsOn(game, from);
  return (
    replyWithNews(game, from, temper) ??
    (onward && isDoneHere() ? onward : undefined) ??
    replyToward(game, from, (_dialogue, _id, { next, goTo }) => !next && !goTo, temper) ??
    replyToward(game, from, (_dialogue, _id, { next }) => !next)
  );
}
