import { entry } from '../content/schema/campaign.ts';
import { describeItem } from './item-text.ts';
import { heldItems, takesSlot } from './items.ts';
import type { Turn } from './mode.ts';
import { say } from './prose.ts';
import { addTo, type Game, type GameState, spotOf, type Tally } from './state.ts';

export function floorOf(state: GameState): Tally {
  return state.floors[spotOf(state)] ?? {};
}

export function changeFloor(state: GameState, id: string, change: number): void {
  const floor = floorOf(state);
  addTo(floor, id, change);
  if (Object.keys(floor).length > 0) state.floors[spotOf(state)] = floor;
  else delete state.floors[spotOf(state)];
}

export function needsNewSlot({ campaign, state }: Game, id: string): boolean {
  return !(id in state.hero.items) && takesSlot(entry(campaign, 'items', id));
}

export function hasRoomFor(game: Game, id: string): boolean {
  if (!needsNewSlot(game, id)) return true;
  return heldItems(game).filter(({ item }) => takesSlot(item)).length < game.campaign.about.hero.bagSlots;
}

/** Adds to the hero's things in silence. A new weapon comes loaded. */
export function stow({ campaign, state }: Game, id: string, count: number): void {
  const item = entry(campaign, 'items', id);
  if (item.kind === 'weapon' && item.magazine) state.hero.loaded[id] = item.magazine.size;
  if (item.kind === 'weapon' && item.wielded) state.hero.wielded = id;
  addTo(state.hero.items, id, count);
}

export function give(turn: Turn, id: string, count: number): void {
  const item = entry(turn.campaign, 'items', id);
  const described = describeItem(turn.campaign, id, count);
  if (hasRoomFor(turn, id)) {
    const flavour = id in turn.state.hero.items ? '' : ` *${item.text}*`;
    stow(turn, id, count);
    const verb = { weapon: 'Equipped', spell: 'Learned' }[item.kind as string] ?? 'Taken';
    say(turn, { icon: '🎒', text: `${verb}: ${described}.${flavour}` });
  } else {
    changeFloor(turn.state, id, count);
    say(turn, { icon: '🎒', text: `Your bag is full, so this waits on the floor: ${described}.` });
  }
}

export function newestWeapon(game: Game): string | undefined {
  return heldItems(game).findLast(({ item }) => item.kind === 'weapon' && item.wielded)?.id;
}

/** If that was the weapon in hand, the newest of the others takes its place. */
export function takeAway(game: Game, id: string, count: number): void {
  const { hero } = game.state;
  addTo(hero.items, id, -count);
  if (hero.wielded !== id || id in hero.items) return;
  hero.wielded = newestWeapon(game);
}
