import { type Held, hasRoomFor } from '../../inventory/items.ts';
import { type Campaign, entry } from '../../kernel/campaign.ts';
import type { Problem } from '../../kernel/checks.ts';
import { rankOf } from '../../kernel/hero.ts';
import type { Game } from '../../kernel/state.ts';
import type { Shop } from './schema.ts';

export const BAG_IS_FULL = 'Your bag is full. To make room, drop something from your Inventory.';

export function priceOf({ campaign }: Game, id: string): number {
  return entry(campaign, 'items', id).price ?? 0;
}

export function offerFor(game: Game, id: string): number {
  return Math.floor(priceOf(game, id) / 2);
}

function whyTooDear({ state }: Game, price: number): string | undefined {
  return price > state.hero.gold ? `That costs ${price} gold, and you have ${state.hero.gold}.` : undefined;
}

export function whyNoPurchase(game: Game, id: string): string | undefined {
  const { kind } = entry(game.campaign, 'items', id);
  const isOneEnough = kind === 'weapon' || kind === 'spell' || kind === 'charm';
  if (isOneEnough && id in game.state.hero.items) return 'You have that already.';
  if (!hasRoomFor(game, id)) return BAG_IS_FULL;
  return whyTooDear(game, priceOf(game, id));
}

export function whyNoSale(game: Game, shop: Shop, { id, item }: Held): string | undefined {
  if (item.kind === 'key') return 'That is a key item. The journey needs it, so it is not for sale.';
  if (item.kind === 'spell') return 'A spell, once learned, cannot be sold.';
  if (id === game.state.hero.wielded) return 'That is the weapon in your hand.';
  if (!shop.buys) return 'Nothing is bought here.';
  return offerFor(game, id) === 0 ? 'Nobody would pay for that.' : undefined;
}

export function isRested(game: Game): boolean {
  const { health, maxHealth, magic } = game.state.hero;
  return health === maxHealth && magic >= rankOf(game).magic;
}

export function whyNoRest(game: Game, price: number): string | undefined {
  return isRested(game) ? 'You are fully rested.' : whyTooDear(game, price);
}

export function* checkShops(campaign: Campaign): Generator<Problem> {
  for (const [id, { sells }] of Object.entries(campaign.shops)) {
    for (const itemId of sells.filter((ware) => !entry(campaign, 'items', ware).price)) {
      yield { path: ['shops', id, 'sells'], message: `"${itemId}" has no price` };
    }
  }
}
