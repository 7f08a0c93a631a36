import { describeItem } from '../../inventory/describe.ts';
import { type Held, heldItems } from '../../inventory/items.ts';
import { type Choice, partsOf } from '../../kernel/choice.ts';
import type { Line } from '../../kernel/events.ts';
import type { Turn } from '../../kernel/mode.ts';
import { say } from '../../kernel/prose.ts';
import { addTo, type Game } from '../../kernel/state.ts';
import type { Shop } from './schema.ts';
import { offerFor, whyNoSale } from './terms.ts';

export const SELL_GOODS = 'sell-goods';

/** Three rows. Past that, a whole stack is sold only by typing. */
const MOST_BUTTONS = 15;

function isGoods({ item }: Held): boolean {
  return item.kind === 'goods';
}

function saleable(game: Game, shop: Shop): Held[] {
  return heldItems(game).filter((held) => !whyNoSale(game, shop, held));
}

/** What the shop would buy that has no other use. */
export function goodsFor(game: Game, shop: Shop): Held[] {
  return saleable(game, shop).filter(isGoods);
}

function worthOf(game: Game, stacks: Held[]): number {
  return stacks.reduce((gold, { id, count }) => gold + offerFor(game, id) * count, 0);
}

function namesOf(stacks: Held[]): string {
  return stacks.map(({ item, count }) => `**${item.name}**${count > 1 ? ` ×${count}` : ''}`).join(', ');
}

/** All the goods go in one click from either side of the counter. Anything useful has to be named. */
export function saleChoices(game: Game, shop: Shop, isSelling: boolean): Choice[] {
  const hasGoods = goodsFor(game, shop).length > 0;
  const useful = isSelling ? saleable(game, shop).filter((held) => !isGoods(held)) : [];
  const hasRoomForStacks = useful.length + useful.filter(({ count }) => count > 1).length < MOST_BUTTONS;
  const sales = heldItems(game).flatMap((held): Choice[] => {
    const { id, item, count } = held;
    const isListed = useful.some((other) => other.id === id);
    const one: Choice = {
      id: `sell:${id}`,
      label: `Sell ${item.name}`,
      group: isListed ? 'wares' : 'unlisted',
      barred: whyNoSale(game, shop, held),
    };
    // Under the verb "sell", a typed "sell salve" would fit both choices.
    const stack: Choice = { id: `sell-stack:${id}`, label: `Cash in ${item.name} ×${count}`, group: 'wares' };
    return isListed && count > 1 && hasRoomForStacks ? [one, stack] : [one];
  });
  if (!shop.buys) return sales;
  const allGoods: Choice = {
    id: SELL_GOODS,
    label: 'Sell all goods',
    synonyms: ['sell everything'],
    group: hasGoods ? 'wares' : 'unlisted',
    emphasis: 'main',
    barred: hasGoods ? undefined : 'You have no goods. Name what to sell, as in **sell all** and its name.',
  };
  return [allGoods, ...sales];
}

export function goodsOffer(game: Game, shop: Shop): Line[] {
  const goods = goodsFor(game, shop);
  const text = `Your goods would fetch **${worthOf(game, goods)}** gold.`;
  return goods.length > 0 ? [{ icon: '🪙', text }] : [];
}

export function offerList(game: Game, shop: Shop): Line[] {
  const offers = saleable(game, shop).map(({ id, count }) => ({
    text: `\`${offerFor(game, id)}\` ${describeItem(game.campaign, id, count)}`,
  }));
  return [
    { text: offers.length > 0 ? 'Gold offered for each:' : 'You have nothing to sell.', tone: 'aside' },
    ...offers,
    ...goodsOffer(game, shop),
  ];
}

function stacksSoldBy(game: Game, shop: Shop, choiceId: string): Held[] {
  if (choiceId === SELL_GOODS) return goodsFor(game, shop);
  const [verb, id] = partsOf(choiceId);
  return heldItems(game)
    .filter((held) => held.id === id)
    .map((held) => (verb === 'sell' ? { ...held, count: 1 } : held));
}

export function sell(turn: Turn, shop: Shop, choiceId: string): void {
  const { hero } = turn.state;
  const stacks = stacksSoldBy(turn, shop, choiceId);
  const gold = worthOf(turn, stacks);
  hero.gold += gold;
  for (const { id, count } of stacks) addTo(hero.items, id, -count);
  say(turn, { icon: '🪙', text: `Sold: ${namesOf(stacks)}, for ${gold} gold.` });
}
