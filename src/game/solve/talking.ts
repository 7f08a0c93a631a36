import { entry } from '../campaign/schema/campaign.ts';
import type { DialogueOption } from '../campaign/schema/dialogues.ts';
import { holds } from '../kernel/conditions.ts';
import { isSet } from '../kernel/flags.ts';
import type { Game } from '../kernel/state.ts';

type Goal = (dialogueId: string, optionId: string, option: DialogueOption) => boolean;

/** The first reply on the shortest way to an option that meets the goal. */
function replyToward({ campaign, state }: Game, from: string, goal: Goal): string | undefined {
  const firstReplies = new Map<string, string | undefined>([[from, undefined]]);
  for (const [dialogueId, firstReply] of firstReplies) {
    for (const [optionId, option] of Object.entries(entry(campaign, 'dialogues', dialogueId).options)) {
      if (option.refuse || !holds(state, option.when)) continue;
      const reply = firstReply ?? `say:${optionId}`;
      if (goal(dialogueId, optionId, option)) return reply;
      if (option.next && !firstReplies.has(option.next)) firstReplies.set(option.next, reply);
    }
  }
  return undefined;
}

export function replyWithNews(game: Game, from: string): string | undefined {
  return replyToward(
    game,
    from,
    (dialogueId, optionId, { first }) =>
      first.length > 0 && !isSet(game.state, `chose:${dialogueId}/${optionId}`),
  );
}

export function reply(game: Game, from: string): string | undefined {
  return replyWithNews(game, from) ?? replyToward(game, from, (_dialogue, _option, { next }) => !next);
}
