import { firingRate, hasRoomFor, heldItems, knows, takesSlot } from '../inventory/items.ts';
import type { OddsShift } from '../inventory/schema.ts';
import { entry } from '../kernel/campaign.ts';
import { type Choice, partsOf } from '../kernel/choice.ts';
import { rankOf } from '../kernel/hero.ts';
import type { Game } from '../kernel/state.ts';

export function best<Option>(options: Option[], merit: (option: Option) => number): Option | undefined {
  return options.toSorted((a, b) => merit(b) - merit(a))[0];
}

export function healingOf({ campaign }: Game, choice: Choice): number {
  const [verb, id] = partsOf(choice.id);
  if (verb === 'move') return entry(campaign, 'moves', id).heals;
  const item = verb === 'drink' ? entry(campaign, 'items', id) : undefined;
  return item?.kind === 'potion' ? item.heals : 0;
}

/** The choice that heals most, if any heals. */
export function bestCure(game: Game, open: Choice[]): Choice | undefined {
  const cures = open.filter((choice) => healingOf(game, choice) > 0);
  return best(cures, (choice) => healingOf(game, choice));
}

const LOADED_START = 4 / 3;

function gainFrom(shift: OddsShift | undefined): number {
  return shift ? 2 * shift.critical - shift.miss - shift.blocked : 0;
}

/** Roughly the percentage by which carrying it tilts a fight. */
export function usefulness(game: Game, id: string): number {
  const { campaign } = game;
  const item = entry(campaign, 'items', id);
  const usable = Object.entries(campaign.moves).filter(([, move]) => move.weapon && knows(game, move));
  const [mainId = '', main] = best(usable, ([, { damage }]) => damage) ?? [];
  if (item.kind === 'charm') {
    const attack = item.moves?.includes(mainId) === false ? 0 : gainFrom(item.attack);
    return attack - gainFrom(item.guard);
  }
  if (item.kind === 'goods') return 2;
  if (item.kind !== 'ammo') return 100;
  const weapon = campaign.items[main?.weapon ?? ''];
  return weapon?.kind === 'weapon' && weapon.magazine?.ammo === id ? 50 : 1;
}

/** Damage a turn, for a weapon that is wielded; nothing for anything else. */
export function weaponStrength(game: Game, id: string | undefined): number {
  const item = game.campaign.items[id ?? ''];
  const move = Object.values(game.campaign.moves).find(({ weapon }) => weapon === id);
  if (!move || item?.kind !== 'weapon' || !item.wielded) return 0;
  const { critical, miss } = move.odds;
  const luck = 1 + (critical * (game.campaign.about.criticalFactor - 1) - miss) / 100;
  // A gun starts each fight loaded, so in a short one it fires more often than it would in the long run.
  const rate = Math.min(1, firingRate(game, move) * LOADED_START);
  return (move.damage + rankOf(game).attack) * luck * rate;
}

/** The id of the choice that brings a find closer to the bag, or none if it is not worth carrying. */
export function stepToCarry(game: Game, id: string): string | undefined {
  const wanted = usefulness(game, id);
  if (wanted <= 0) return undefined;
  if (hasRoomFor(game, id)) return `take:${id}`;
  const carried = heldItems(game).filter(({ item }) => takesSlot(item));
  const least = best(carried, (held) => -usefulness(game, held.id));
  return least && usefulness(game, least.id) < wanted ? `drop:${least.id}` : undefined;
}
