import { bagChoices, give, playBagChoice } from '../../inventory/choices.ts';
import { describeItem } from '../../inventory/describe.ts';
import { hasRoomFor, heldItems } from '../../inventory/items.ts';
import { entry } from '../../kernel/campaign.ts';
import type { Reach } from '../../kernel/checks.ts';
import { type Choice, partsOf } from '../../kernel/choice.ts';
import type { Line } from '../../kernel/events.ts';
import { restore } from '../../kernel/hero.ts';
import { closeFrame, type Mode, type Scene, type Turn } from '../../kernel/mode.ts';
import { linesOf, say } from '../../kernel/prose.ts';
import { addTo, type Game } from '../../kernel/state.ts';
import { withPerson } from '../../pictures/vista.ts';
import type { Shop, ShopFrame } from './schema.ts';
import { frameSchema, sections } from './schema.ts';
import { trade } from './solver.ts';
import {
  BAG_IS_FULL,
  checkShops,
  isRested,
  offerFor,
  priceOf,
  whyNoPurchase,
  whyNoRest,
  whyNoSale,
} from './terms.ts';

function choices(game: Game, { id, isSelling }: ShopFrame): Choice[] {
  const shop = entry(game.campaign, 'shops', id);
  const purchases = shop.sells.map(
    (itemId): Choice => ({
      id: `buy:${itemId}`,
      label: `Buy ${entry(game.campaign, 'items', itemId).name}`,
      group: isSelling ? 'unlisted' : 'wares',
      emphasis: 'gain',
      barred: whyNoPurchase(game, itemId),
    }),
  );
  const sales = heldItems(game).map((held): Choice => {
    const barred = whyNoSale(game, shop, held);
    return {
      id: `sell:${held.id}`,
      label: `Sell ${held.item.name}`,
      group: isSelling && !barred ? 'wares' : 'unlisted',
      barred,
    };
  });
  const counter: Choice[] = [];
  if (shop.buys)
    counter.push({ id: 'turn', label: isSelling ? 'Buy' : 'Sell', group: 'counter', isFree: true });
  if (shop.rest !== undefined) {
    counter.push({
      id: 'rest',
      label: 'Rest',
      words: ['sleep'],
      group: 'counter',
      barred: whyNoRest(game, shop.rest),
    });
  }
  return [
    ...purchases,
    ...sales,
    ...counter,
    { id: 'leave', label: 'Leave', words: ['back', 'b'], group: 'counter' },
    ...bagChoices(game),
  ];
}

function priceList(game: Game, shop: Shop, isSelling: boolean): Line[] {
  const { campaign } = game;
  if (isSelling) {
    const offers = heldItems(game)
      .filter((held) => !whyNoSale(game, shop, held))
      .map(({ id, count }) => ({ text: `\`${offerFor(game, id)}\` ${describeItem(campaign, id, count)}` }));
    return [
      { text: offers.length > 0 ? 'Gold offered for each:' : 'You have nothing to sell.', tone: 'aside' },
      ...offers,
    ];
  }
  const wares = shop.sells.map((id): Line => {
    const held = game.state.hero.items[id];
    const note = hasRoomFor(game, id) ? held && `you have ${held}` : 'no room';
    return { text: `\`${priceOf(game, id)}\` ${describeItem(campaign, id, 1)}${note ? ` · ${note}` : ''}` };
  });
  const rested = isRested(game) ? ' · you are fully rested' : '';
  const bed =
    shop.rest === undefined ? [] : [{ text: `\`${shop.rest}\` **Rest** (all health and magic)${rested}` }];
  const full = shop.sells.every((id) => hasRoomFor(game, id)) ? [] : [{ icon: '🎒', text: BAG_IS_FULL }];
  return [{ text: 'Prices in gold:', tone: 'aside' }, ...wares, ...bed, ...full];
}

function play(turn: Turn, frame: ShopFrame, choiceId: string): undefined {
  const { hero } = turn.state;
  const [verb, id] = partsOf(choiceId);
  if (verb === 'buy') {
    hero.gold -= priceOf(turn, id);
    give(turn, id, 1);
  } else if (verb === 'sell') {
    hero.gold += offerFor(turn, id);
    addTo(hero.items, id, -1);
    say(turn, {
      icon: '🪙',
      text: `Sold: **${entry(turn.campaign, 'items', id).name}**, for ${offerFor(turn, id)} gold.`,
    });
  } else if (verb === 'rest') {
    hero.gold -= entry(turn.campaign, 'shops', frame.id).rest ?? 0;
    restore(turn);
    say(turn, { icon: '🛏️', text: 'You sleep, and wake with all your health and magic.' });
    closeFrame(turn, 'rested');
  } else if (verb === 'turn') {
    frame.isSelling = !frame.isSelling;
  } else if (verb === 'leave') {
    closeFrame(turn, 'left');
  } else {
    playBagChoice(turn, choiceId);
  }
}

export const shopMode: Mode<ShopFrame> = {
  sections,
  opens: 'shops',
  check: checkShops,
  reach(reach: Reach): void {
    for (const { sells, person } of reach.entries('shops')) reach.add({ items: sells, people: person });
  },
  mustReach: ['shops'],
  solver: trade,
  frameSchema,
  create: (_game, id) => ({ mode: 'shop', id, isSelling: false }),
  choices,
  play,
  scene(game: Game, frame: ShopFrame, beneath: Scene): Scene {
    const shop = entry(game.campaign, 'shops', frame.id);
    return {
      ...beneath,
      title: shop.name,
      picture: withPerson(game.campaign, beneath.picture, shop.person),
      body: linesOf(game, shop.text),
      guide: priceList(game, shop, frame.isSelling),
    };
  },
  fits: (campaign, frame) => frame.id in campaign.shops,
};
