import { entry } from '../campaign/schema/campaign.ts';
import type { Choice } from './choice.ts';
import { heal } from './hero.ts';
import { describeItem, heldItems, takesSlot } from './items.ts';
import type { Turn } from './mode.ts';
import { say } from './prose.ts';
import { addTo, type Game, type GameState, placeOf, type Tally } from './state.ts';

export function floorOf(state: GameState): Tally {
  return state.floors[placeOf(state)] ?? {};
}

export function changeFloor(state: GameState, id: string, change: number): void {
  const floor = floorOf(state);
  addTo(floor, id, change);
  if (Object.keys(floor).length > 0) state.floors[placeOf(state)] = floor;
  else delete state.floors[placeOf(state)];
}

export function hasRoomFor(game: Game, id: string): boolean {
  if (id in game.state.hero.items || !takesSlot(entry(game.campaign, 'items', id))) return true;
  return heldItems(game).filter(({ item }) => takesSlot(item)).length < game.campaign.about.hero.bagSlots;
}

/** Adds to the hero's things in silence. A new weapon comes loaded. */
export function stow({ campaign, state }: Game, id: string, count: number): void {
  const item = entry(campaign, 'items', id);
  if (item.kind === 'weapon' && item.magazine) state.hero.loaded[id] ??= item.magazine.size;
  addTo(state.hero.items, id, count);
}

export function give(turn: Turn, id: string, count: number): void {
  const item = entry(turn.campaign, 'items', id);
  const described = describeItem(turn.campaign, id, count);
  if (hasRoomFor(turn, id)) {
    const flavour = id in turn.state.hero.items ? '' : ` *${item.text}*`;
    stow(turn, id, count);
    const verb = item.kind === 'weapon' ? 'Equipped' : 'Taken';
    say(turn, { icon: '🎒', text: `${verb}: ${described}.${flavour}` });
  } else {
    changeFloor(turn.state, id, count);
    say(turn, { icon: '🎒', text: `Your bag is full, so this waits on the floor: ${described}.` });
  }
}

export function take(turn: Turn, id: string): void {
  const count = floorOf(turn.state)[id] ?? 0;
  changeFloor(turn.state, id, -count);
  give(turn, id, count);
}

export function drop(turn: Turn, id: string): void {
  const count = turn.state.hero.items[id] ?? 0;
  addTo(turn.state.hero.items, id, -count);
  changeFloor(turn.state, id, count);
  say(turn, { icon: '🎒', text: `Left here: **${entry(turn.campaign, 'items', id).name}**.` });
}

export function drink(turn: Turn, id: string): void {
  const item = entry(turn.campaign, 'items', id);
  if (item.kind !== 'potion') throw new Error(`"${id}" is no potion`);
  addTo(turn.state.hero.items, id, -1);
  say(turn, { icon: '💚', text: `${item.name}: **${heal(turn.state, item.heals)}** health comes back.` });
}

export function potionChoices(game: Game, group: string): Choice[] {
  const { health, maxHealth } = game.state.hero;
  return heldItems(game).flatMap(({ id, item }): Choice[] => {
    if (item.kind !== 'potion') return [];
    return [
      {
        id: `drink:${id}`,
        label: `${item.verb} ${item.name}`,
        words: [`use ${item.name}`, `drink ${item.name}`, 'drink potion', 'use potion', 'heal'],
        group,
        emphasis: 'gain',
        barred: health === maxHealth ? 'You are already at full health.' : undefined,
      },
    ];
  });
}

export function dropChoices(game: Game): Choice[] {
  return heldItems(game).map(({ id, item }) => ({
    id: `drop:${id}`,
    label: `Drop ${item.name}`,
    group: takesSlot(item) ? 'bag' : 'unlisted',
    barred: takesSlot(item)
      ? undefined
      : 'Weapons and key items stay with you. They take no room in the bag.',
  }));
}

export function takeChoices(game: Game, group: string): Choice[] {
  const full = `Your bag holds ${game.campaign.about.hero.bagSlots} kinds of thing. Drop one first.`;
  return Object.keys(floorOf(game.state)).map((id) => ({
    id: `take:${id}`,
    label: `Take ${entry(game.campaign, 'items', id).name}`,
    group,
    emphasis: 'gain',
    barred: hasRoomFor(game, id) ? undefined : full,
  }));
}
