import { klona } from 'klona/json';
import { addItem, takeAway } from '../../inventory/items.ts';
import { entry } from '../../kernel/campaign.ts';
import type { Effect } from '../../kernel/schema.ts';
import { type Game, placeOf } from '../../kernel/state.ts';
import { tollOf } from '../../solve/rehearsal.ts';
import { likelyCost } from './danger.ts';
import { encountersInUse } from './rotation.ts';
import { atRate, effectsFor, numberOf, twistOf } from './route.ts';
import type { EncounterKind } from './schema.ts';

/** In points. */
const HEALTH_WORTH = { whole: 3.5, spent: 8 };
/** In health. */
const ROUND_WORTH = 5;
/** A potion is not always drunk in time, nor to the last drop. */
const POTION_SHARE = 0.6;
const FALL_COST = 40;
/** Fights to come are imagined from this share of full health. */
const USUAL_HEALTH = 0.7;
/** The share of the rooms ahead in which a player expects to take a fight, or a kind that a relic favours. */
const TAKEN = { fight: 0.6, other: 0.2 };
const SAMPLE = { foes: 8, trials: 8 };

export function roomsLeft(game: Game): number {
  return Object.keys(game.campaign.depths).length - numberOf(game, placeOf(game.state));
}

/** The points that a point of health is worth now. */
export function healthWorth(game: Game): number {
  if (roomsLeft(game) <= 1) return twistOf(game).healthWorth;
  const { health, maxHealth } = game.state.hero;
  return HEALTH_WORTH.spent - ((HEALTH_WORTH.spent - HEALTH_WORTH.whole) * health) / maxHealth;
}

function heroLater({ campaign, state }: Game): Game {
  const health = Math.ceil(state.hero.maxHealth * USUAL_HEALTH);
  return { campaign, state: { ...state, hero: { ...klona(state.hero), health } } };
}

/** Some of the monsters that any day might deal further down. Today's own doors are not looked at. */
function foesAhead(game: Game): string[] {
  const number = numberOf(game, placeOf(game.state));
  const ahead = encountersInUse(game.campaign).flatMap(([, { monster, depths }]) =>
    monster && depths[1] > number ? [monster] : [],
  );
  const foes = [...new Set(ahead)];
  const stride = Math.ceil(foes.length / SAMPLE.foes);
  return foes.filter((_, index) => index % stride === 0);
}

/** In health, with the ammunition that it uses. */
function costOfFight(game: Game, monsterId: string): number {
  if (!entry(game.campaign, 'monsters', monsterId).trick) return likelyCost(game, monsterId);
  const { usual, regained, rounds, falls } = tollOf(game, monsterId, SAMPLE.trials);
  return usual - regained + rounds * ROUND_WORTH + falls * FALL_COST;
}

/** The health that the better-armed hero would save in all the fights to come. */
function healthSaved(game: Game, armed: Game): number {
  const savings = foesAhead(game).map((id) => costOfFight(heroLater(game), id) - costOfFight(armed, id));
  const known = savings.filter(Number.isFinite);
  const fights = 1 + (roomsLeft(game) - 1) * TAKEN.fight;
  return known.reduce((sum, saved) => sum + (saved * fights) / known.length, 0);
}

function gearWorth(game: Game, id: string, count: number): number {
  const armed = heroLater(game);
  addItem(armed, id, count);
  return healthSaved(game, armed);
}

/** In points. */
export function effectsWorth(game: Game, effects: Effect[], rate: number): number {
  const { health, maxHealth } = game.state.hero;
  const inHealth = ({ give, remove, count, heal = 0, hurt = 0 }: Effect): number => {
    const item = game.campaign.items[give ?? remove ?? ''];
    if (item?.kind === 'potion') return item.heals * count * (give ? 1 : -1);
    if (item?.kind === 'ammo') return ROUND_WORTH * count * (give ? 1 : -1);
    if (give) return gearWorth(game, give, count);
    return Math.min(heal, maxHealth - health) - hurt;
  };
  return effectsFor(game, effects).reduce(
    (sum, effect) => sum + atRate(effect.score ?? 0, rate) + inHealth(effect) * healthWorth(game),
    0,
  );
}

function doorsExpected(game: Game, kind: EncounterKind): number {
  if (kind === 'guardian') return 1;
  if (twistOf(game).without.includes(kind)) return 0;
  return (roomsLeft(game) - 1) * (kind === 'fight' ? TAKEN.fight : TAKEN.other);
}

function usualPoints(game: Game, kind: EncounterKind): number {
  const prizes = encountersInUse(game.campaign)
    .filter(([, encounter]) => encounter.kind === kind)
    .map(([, { points, lots }]) =>
      lots.flat().reduce((sum, { score = 0 }) => sum + score / lots.length, points),
    );
  return prizes.reduce((sum, points) => sum + points / prizes.length, 0);
}

/** The health that a relic gives back at riddles and doors. */
function healingAhead(game: Game, id: string): number {
  const relic = entry(game.campaign, 'items', id);
  const times: Record<string, number> = { riddle: doorsExpected(game, 'riddle'), room: roomsLeft(game) };
  return (relic.kind === 'relic' ? relic.triggers : []).reduce(
    (sum, { on, heal }) => sum + (times[on] ?? 0) * (typeof heal === 'number' ? heal : 0),
    0,
  );
}

/** In points, judged by imagined fights with the relics already held, and by what it does between fights. */
export function relicWorth(game: Game, id: string): number {
  const { first = [], adds = {}, after = {} } = game.campaign.perks[id] ?? {};
  const armed = heroLater(game);
  addItem(armed, id, 1);
  for (const { remove, count } of first) if (remove) takeAway(armed, remove, count);
  const kinds = [...new Set([...Object.keys(adds), ...Object.keys(after)])] as EncounterKind[];
  const atDoor = (kind: EncounterKind): number =>
    atRate(usualPoints(game, kind), adds[kind] ?? 0) +
    (after[kind] ?? []).reduce((sum, { heal = 0 }) => sum + heal * healthWorth(game), 0);
  return (
    (healthSaved(game, armed) + healingAhead(game, id)) * healthWorth(game) +
    effectsWorth(game, first, 100) * POTION_SHARE +
    kinds.reduce((sum, kind) => sum + doorsExpected(game, kind) * atDoor(kind), 0)
  );
}
