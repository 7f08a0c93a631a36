import { entry } from '../../kernel/campaign.ts';
import { rankOf } from '../../kernel/hero.ts';
import { type Game, topFrame } from '../../kernel/state.ts';
import { best, usefulness, weaponStrength } from '../../solve/packing.ts';
import type { ShopFrame } from './schema.ts';
import { goodsFor, SELL_GOODS } from './selling.ts';
import { priceOf, whyNoPurchase, whyNoRest } from './terms.ts';

const POTIONS_WANTED = 2;
const TIRED_BELOW = 0.6;

function isWanted(game: Game, id: string): boolean {
  const item = entry(game.campaign, 'items', id);
  const { items, wielded } = game.state.hero;
  if (item.kind === 'potion') return item.heals > 0 && (items[id] ?? 0) < POTIONS_WANTED;
  if (item.kind === 'weapon') return weaponStrength(game, id) > weaponStrength(game, wielded);
  return item.kind === 'spell' || (item.kind === 'charm' && usefulness(game, id) > 0);
}

/** The next thing to do in a shop: sell, then buy with a bed's price kept back, then sleep. */
export function business(game: Game, shopId: string): string | undefined {
  const shop = entry(game.campaign, 'shops', shopId);
  const { health, maxHealth, magic, gold } = game.state.hero;
  if (goodsFor(game, shop).length > 0) return SELL_GOODS;

  const isTired = health < maxHealth * TIRED_BELOW || magic < rankOf(game).magic * TIRED_BELOW;
  const bed = isTired && shop.rest !== undefined && !whyNoRest(game, shop.rest) ? shop.rest : undefined;
  const wares = shop.sells.filter(
    (id) => !whyNoPurchase(game, id) && isWanted(game, id) && priceOf(game, id) <= gold - (bed ?? 0),
  );
  const purchase = best(wares, (id) => priceOf(game, id));
  if (purchase) return `buy:${purchase}`;
  return bed === undefined ? undefined : 'rest';
}

export function trade(game: Game): string {
  const { id, isSelling } = topFrame(game.state) as ShopFrame;
  const deal = business(game, id);
  if (!deal) return 'leave';
  return isSelling && deal.startsWith('buy:') ? 'turn' : deal;
}
