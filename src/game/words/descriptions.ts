import { describeItem } from '../inventory/describe.ts';
import { floorOf } from '../inventory/items.ts';
import { entry } from '../kernel/campaign.ts';
import type { Choice } from '../kernel/choice.ts';
import { type Game, topFrame } from '../kernel/state.ts';

/** Looking at what is held, on the floor or on sale. These are matched like choices, but never played. */
export function descriptionChoices({ campaign, state }: Game): Choice[] {
  const { mode, id } = topFrame(state);
  const wares = mode === 'shop' ? entry(campaign, 'shops', id).sells : [];
  const inSight = [...Object.keys(floorOf(state)), ...Object.keys(state.hero.items).reverse(), ...wares];
  return [...new Set(inSight)].map((itemId) => ({
    id: `describe:${itemId}`,
    label: `Examine ${entry(campaign, 'items', itemId).name}`,
    group: 'unlisted',
  }));
}

export function descriptionOf({ campaign, state }: Game, id: string): string {
  return `${describeItem(campaign, id, state.hero.items[id] ?? 1)}. *${entry(campaign, 'items', id).text}*`;
}
