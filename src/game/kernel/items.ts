import type { Move } from '../content/schema/battle.ts';
import { entry } from '../content/schema/campaign.ts';
import type { Item } from '../content/schema/items.ts';
import type { Game } from './state.ts';

export interface Held {
  id: string;
  item: Item;
  count: number;
}

export function heldItems({ campaign, state }: Game): Held[] {
  return Object.entries(state.hero.items).map(([id, count]) => ({
    id,
    count,
    item: entry(campaign, 'items', id),
  }));
}

export function takesSlot(item: Item): boolean {
  return item.kind !== 'weapon' && item.kind !== 'key' && item.kind !== 'spell';
}

/** Whether the moves that it grants can be made: it is held and, if it needs a hand, is in hand. */
export function isReady({ campaign, state }: Game, id: string): boolean {
  const item = entry(campaign, 'items', id);
  return id in state.hero.items && (item.kind !== 'weapon' || !item.wielded || state.hero.wielded === id);
}

export function knows(game: Game, { weapon, spell }: Move): boolean {
  const granter = weapon ?? spell;
  return granter === undefined || isReady(game, granter);
}
