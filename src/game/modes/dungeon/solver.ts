import { heldItems } from '../../inventory/items.ts';
import { type Choice, partsOf } from '../../kernel/choice.ts';
import type { Habits } from '../../kernel/mode.ts';
import { type Game, placeOf, topFrame } from '../../kernel/state.ts';
import { best, healingOf } from '../../solve/packing.ts';
import { type BattleFrame, foeDamage, foeHealth, monsterOf } from '../battle/frame.ts';
import { POLICIES } from '../battle/policies/index.ts';
import { fight } from '../battle/solver.ts';
import { openOptions } from '../dialogue/schema.ts';
import { likelyCost } from './danger.ts';
import { relicsOffered } from './relics.ts';
import { atRate, type Door, doorsFrom, perkEffects, rateFor, twistOf } from './route.ts';
import { effectsWorth, healthWorth, relicWorth, roomsLeft } from './worth.ts';

/** All in points: what dying forfeits, and what a door is guessed to hold when it does not say. */
const LIFE_WORTH = 1000;
const UNSEEN_WORTH = 80;
/** A fight that costs this share of the hero's health on average begins to be fatal now and then. */
const SAFE_SHARE = 0.25;
const RISK_SLOPE = 0.8;

function repliesByWorth(game: Game, dialogueId: string): { id: string; worth: number }[] {
  const rate = rateFor(game, 'bargain');
  return openOptions(game, dialogueId)
    .map(([id, { first }]) => ({ id: `say:${id}`, worth: effectsWorth(game, first, rate) }))
    .sort((a, b) => b.worth - a.worth);
}

function prizeWorth(game: Game, { encounter }: Door): number {
  const { kind, monster, puzzle, talk, lots, loot, points } = encounter;
  const rate = rateFor(game, kind);
  // How hard a fight is gives a fair idea of what it pays.
  if (twistOf(game).blind) return monster ? atRate(points, rate) : UNSEEN_WORTH;
  if (talk) return repliesByWorth(game, talk)[0]?.worth ?? 0;
  const luck = lots.reduce((sum, lot) => sum + effectsWorth(game, lot, rate) / lots.length, 0);
  const sure = points + (puzzle ? game.campaign.about.points.puzzle : 0);
  return atRate(sure, rate) + luck + effectsWorth(game, [...loot, ...perkEffects(game, kind)], rate);
}

function doorWorth(game: Game, door: Door): number {
  const { monster } = door.encounter;
  if (!monster) return prizeWorth(game, door);
  const cost = likelyCost(game, monster);
  // A potion drunk in a fight costs a turn, so only part of it counts.
  const reserve = heldItems(game).reduce(
    (sum, { item, count }) => sum + (item.kind === 'potion' ? (item.heals * count) / 2 : 0),
    game.state.hero.health,
  );
  const risk = Math.min(1, Math.max(0, cost / reserve - SAFE_SHARE) * RISK_SLOPE);
  const forfeit = roomsLeft(game) > 1 ? 2 * LIFE_WORTH : LIFE_WORTH;
  return (1 - risk) * prizeWorth(game, door) - cost * healthWorth(game) - risk * forfeit;
}

/** Reads the doors as a player does, weighing points against health and the chance of dying. */
export function descend(game: Game, open: Choice[]): string | undefined {
  const relic = best(relicsOffered(game, placeOf(game.state)), (id) => relicWorth(game, id));
  if (relic) return `relic:${relic}`;
  const { health, maxHealth } = game.state.hero;
  const isLastDoor = roomsLeft(game) === 1;
  const potions = open.filter((choice) => {
    const heals = healingOf(game, choice);
    return heals > 0 && maxHealth - health >= Math.min(heals, maxHealth * 0.6) * (isLastDoor ? 0.4 : 1);
  });
  if (potions[0]) return potions[0].id;
  const doors = doorsFrom(game, placeOf(game.state))
    .filter(({ side }) => open.some(({ id }) => id === `go:${side}`))
    .map((door) => ({ id: `go:${door.side}`, worth: doorWorth(game, door) }));
  return best(doors, ({ worth }) => worth)?.id;
}

export function haggle(game: Game): string | undefined {
  return repliesByWorth(game, topFrame(game.state).id)[0]?.id;
}

/** With one life, a fight that is going badly is worth leaving. */
export function fightOrFlee(game: Game, open: Choice[], { policy }: Habits): Choice | undefined {
  const frame = topFrame(game.state) as BattleFrame;
  if (policy && policy !== 'lookAhead') return POLICIES[policy](game, open);
  const usual = (frame.tactics ? POLICIES.lookAhead : fight)(game, open);
  const isLosing =
    game.state.hero.health <= 2 * (frame.tactics ? monsterOf(game, frame).damage : foeDamage(game, frame)) &&
    foeHealth(game, frame) > monsterOf(game, frame).health / 3;
  if (!isLosing || (usual && healingOf(game, usual) > 0)) return usual;
  return open.find(({ id }) => game.campaign.moves[partsOf(id)[1]]?.flees) ?? usual;
}
