import { entry } from '../kernel/campaign.ts';
import { type Choice, partsOf } from '../kernel/choice.ts';
import type { Game } from '../kernel/state.ts';

export function best<Option>(options: Option[], merit: (option: Option) => number): Option | undefined {
  return options.toSorted((a, b) => merit(b) - merit(a))[0];
}

export function healingOf({ campaign }: Game, choice: Choice): number {
  const [verb, id] = partsOf(choice.id);
  if (verb === 'move') return entry(campaign, 'moves', id).heals;
  const item = verb === 'drink' ? entry(campaign, 'items', id) : undefined;
  return item?.kind === 'potion' ? item.heals : 0;
}

/** The choice that heals most, if any heals. */
export function bestCure(game: Game, open: Choice[]): Choice | undefined {
  const cures = open.filter((choice) => healingOf(game, choice) > 0);
  return best(cures, (choice) => healingOf(game, choice));
}
