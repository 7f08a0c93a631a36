import { entry } from '../kernel/campaign.ts';
import { type Choice, partsOf } from '../kernel/choice.ts';
import type { Line } from '../kernel/events.ts';
import { gainMagic, heal, rankOf } from '../kernel/hero.ts';
import type { Turn } from '../kernel/mode.ts';
import { allOf, say } from '../kernel/prose.ts';
import { addTo, type Game } from '../kernel/state.ts';
import { describeItem } from './describe.ts';
import { addItem, changeFloor, floorOf, hasRoomFor, heldItems, takesSlot } from './items.ts';

export function give(turn: Turn, id: string, count: number): void {
  const item = entry(turn.campaign, 'items', id);
  const described = describeItem(turn.campaign, id, count);
  if (hasRoomFor(turn, id)) {
    const flavour = id in turn.state.hero.items ? '' : ` *${item.text}*`;
    addItem(turn, id, count);
    const verb = { weapon: 'Equipped', spell: 'Learned' }[item.kind as string] ?? 'Taken';
    say(turn, { icon: '🎒', text: `${verb}: ${described}.${flavour}` });
  } else {
    changeFloor(turn.state, id, count);
    say(turn, { icon: '🎒', text: `Your bag is full, so this waits on the floor: ${described}.` });
  }
}

function take(turn: Turn, id: string): void {
  const count = floorOf(turn.state)[id] ?? 0;
  changeFloor(turn.state, id, -count);
  give(turn, id, count);
}

function drop(turn: Turn, id: string): void {
  const count = turn.state.hero.items[id] ?? 0;
  addTo(turn.state.hero.items, id, -count);
  changeFloor(turn.state, id, count);
  say(turn, { icon: '🎒', text: `Left here: **${entry(turn.campaign, 'items', id).name}**.` });
}

export function drinkPotion(turn: Turn, id: string, extraPercent = 0): void {
  const item = entry(turn.campaign, 'items', id);
  if (item.kind !== 'potion') throw new Error(`"${id}" is no potion`);
  addTo(turn.state.hero.items, id, -1);
  const gains = {
    health: heal(turn.state, Math.max(0, Math.round((item.heals * (100 + extraPercent)) / 100))),
    magic: gainMagic(turn, item.restores),
  };
  const told = Object.entries(gains).flatMap(([what, gained]) =>
    gained > 0 ? [`**+${gained} ${what}**`] : [],
  );
  say(turn, { icon: '💚', text: `${item.name}: ${allOf(told)}.` });
}

export function potionChoices(game: Game, group: string): Choice[] {
  const { health, maxHealth, magic } = game.state.hero;
  return heldItems(game).flatMap(({ id, item }): Choice[] => {
    if (item.kind !== 'potion') return [];
    const helps = (item.heals > 0 && health < maxHealth) || (item.restores > 0 && magic < rankOf(game).magic);
    return [
      {
        id: `drink:${id}`,
        label: `${item.verb} ${item.name}`,
        words: [`use ${item.name}`, `drink ${item.name}`, 'drink potion', 'use potion', 'heal'],
        group,
        emphasis: 'gain',
        barred: helps ? undefined : `You are already at full ${item.heals > 0 ? 'health' : 'magic'}.`,
      },
    ];
  });
}

function dropChoices(game: Game): Choice[] {
  return heldItems(game).map(({ id, item }) => ({
    id: `drop:${id}`,
    label: `Drop ${item.name}`,
    group: takesSlot(item) ? 'bag' : 'unlisted',
    barred: takesSlot(item)
      ? undefined
      : 'Weapons and key items stay with you. They take no room in the bag.',
  }));
}

function wieldChoices(game: Game): Choice[] {
  return heldItems(game)
    .filter(({ id, item }) => item.kind === 'weapon' && item.wielded && id !== game.state.hero.wielded)
    .map(({ id, item }) => ({
      id: `wield:${id}`,
      label: `Wield ${item.name}`,
      words: [`use ${item.name}`],
      group: 'bag',
    }));
}

/** What can be done with the bag while nothing else is going on. */
export function bagChoices(game: Game): Choice[] {
  return [...potionChoices(game, 'bag'), ...wieldChoices(game), ...dropChoices(game)];
}

/** A message holds only so many buttons. The rest of a crowded floor can still be typed. */
export function takeChoices(game: Game, mostButtons: number): Choice[] {
  const full = `Your bag holds ${game.campaign.about.hero.bagSlots} kinds of thing. Drop one first.`;
  return Object.keys(floorOf(game.state)).map((id, index) => ({
    id: `take:${id}`,
    label: `Take ${entry(game.campaign, 'items', id).name}`,
    group: index < mostButtons ? 'here' : 'unlisted',
    emphasis: 'gain',
    barred: hasRoomFor(game, id) ? undefined : full,
  }));
}

function wield(turn: Turn, id: string): void {
  turn.state.hero.wielded = id;
  say(turn, { icon: '🎒', text: `In hand: ${describeItem(turn.campaign, id, 1)}.` });
}

/** Plays one of `bagChoices` or `takeChoices`. */
export function playBagChoice(turn: Turn, choiceId: string): void {
  const [verb, id] = partsOf(choiceId);
  ({ take, drop, drink: drinkPotion, wield })[verb as 'take' | 'drop' | 'drink' | 'wield'](turn, id);
}

export function describeFloor(game: Game): Line[] {
  const lying = Object.entries(floorOf(game.state));
  if (lying.length === 0) return [];
  const items = lying.map(([id, count]) => describeItem(game.campaign, id, count));
  const full = lying.some(([id]) => !hasRoomFor(game, id))
    ? ' Your bag is full: drop something from your Inventory.'
    : '';
  return [{ icon: '✨', text: `Here: ${allOf(items)}.${full}` }];
}
