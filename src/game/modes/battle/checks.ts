import type { Item } from '../../inventory/schema.ts';
import type { Campaign } from '../../kernel/campaign.ts';
import type { Problem } from '../../kernel/checks.ts';
import { checkLabels } from '../../words/labels.ts';

export function* checkBattles({ items, moves, monsters }: Campaign): Generator<Problem> {
  for (const [id, { acts }] of Object.entries(monsters)) {
    const stray = Object.values(acts)
      .flatMap(({ follows }) => follows)
      .find((act) => !Object.hasOwn(acts, act));
    if (stray) yield { path: ['monsters', id, 'acts'], message: `there is no "${stray}" among its acts` };
  }
  // Of the weapons that are wielded only one is in hand, so their moves may share a name.
  const isWielded = (item?: Item): boolean => item?.kind === 'weapon' && item.wielded;
  const movesAtOnce = Object.values(moves).filter(({ weapon }) => !isWielded(items[weapon ?? '']));
  for (const [section, named] of Object.entries({ items, moves: movesAtOnce })) {
    const names = Object.values<{ name: string }>(named).map(({ name }) => name);
    yield* checkLabels([section], names);
  }
}
