import type { Move } from '../campaign/schema/battle.ts';
import { entry } from '../campaign/schema/campaign.ts';
import { type Choice, partsOf } from '../kernel/choice.ts';
import { type Game, topFrame } from '../kernel/state.ts';
import { foeDamage, heroDamage, isUnder } from '../modes/battle/damage.ts';
import { type BattleFrame, foeHealth, intentOf, monsterOf } from '../modes/battle/frame.ts';
import { magazineOf } from '../modes/battle/magazine.ts';
import { chanceToLand, heroOdds, touchCost } from '../modes/battle/odds.ts';
import { knows } from '../modes/battle/options.ts';

/** A fight as a player sizes it up. */
interface Reckoning {
  game: Game;
  frame: BattleFrame;
  foeLeft: number;
  /** The hero's damage in an ordinary turn, and the foe's. */
  usualDamage: number;
  usualHarm: number;
}

/** A point of magic, as a share of an ordinary turn's damage: dear in a skirmish, cheap in a long fight. */
const MAGIC_WORTH = { short: 0.2, long: 0.08 };
const LONG_FIGHT_TURNS = 4;

export function best<Option>(options: Option[], merit: (option: Option) => number): Option | undefined {
  return options.toSorted((a, b) => merit(b) - merit(a))[0];
}

export function healingOf({ campaign }: Game, choice: Choice): number {
  const [verb, id] = partsOf(choice.id);
  if (verb === 'move') return entry(campaign, 'moves', id).heals;
  const item = verb === 'drink' ? entry(campaign, 'items', id) : undefined;
  return item?.kind === 'potion' ? item.heals : 0;
}

/** The share of turns in which a weapon is not being reloaded. */
export function firingRate(game: Game, { weapon }: Move): number {
  const size = magazineOf(game, weapon)?.size;
  return size ? size / (size + 1) : 1;
}

/** On average, counting none beyond what the foe has left. */
function expectedDamage(game: Game, frame: BattleFrame, moveId: string): number {
  const [damage, foeLeft, odds] = [
    heroDamage(game, frame, moveId),
    foeHealth(game, frame),
    heroOdds(game, moveId),
  ];
  const critical = Math.min(foeLeft, damage * game.campaign.about.criticalFactor);
  return (Math.min(foeLeft, damage) * (chanceToLand(odds) - odds.critical) + critical * odds.critical) / 100;
}

function sizeUp(game: Game): Reckoning {
  const frame = topFrame(game.state) as BattleFrame;
  const plain = { ...frame, intent: undefined, lasting: undefined };
  const rates = Object.entries(game.campaign.moves)
    .filter(([, move]) => knows(game, move) && move.cost === 0)
    .map(([id, move]) => expectedDamage(game, plain, id) * firingRate(game, move));
  return {
    game,
    frame,
    foeLeft: foeHealth(game, frame),
    usualDamage: Math.max(1, ...rates),
    usualHarm: foeDamage(game, plain),
  };
}

/** All that a move gains, counted in damage. */
function meritOfMove({ game, frame, foeLeft, usualDamage, usualHarm }: Reckoning, id: string): number {
  const move = entry(game.campaign, 'moves', id);
  const damage = expectedDamage(game, frame, id);
  const turnsAfter = Math.max(0, (foeLeft - damage) / usualDamage - 1);
  const over = (effect: 'wards' | 'exposes' | 'burns', turns: number): number =>
    isUnder(game, frame, effect) ? 0 : Math.min(Math.max(turns, 0), turnsAfter);

  const coming = foeDamage(game, frame);
  const isFinal = heroDamage(game, frame, id) >= foeLeft;
  const spared = isFinal || move.dazes ? coming : coming - foeDamage(game, frame, move);
  const health =
    spared + (over('wards', move.wards - 1) * usualHarm) / 2 - touchCost(game, id, monsterOf(game, frame));
  const later =
    over('burns', move.burns?.turns ?? 0) * (move.burns?.damage ?? 0) +
    (over('exposes', move.exposes) * usualDamage) / 2;
  const magicWorth = MAGIC_WORTH[foeLeft / usualDamage >= LONG_FIGHT_TURNS ? 'long' : 'short'] * usualDamage;
  const prevented = move.dazes ? intentOf(game, frame).heals : 0;
  // A lone shot is paid for with the turn that reloads it.
  const reloading = isFinal ? 0 : (1 - firingRate(game, move)) * usualDamage;
  return damage + later + prevented + (health * usualDamage) / usualHarm - move.cost * magicWorth - reloading;
}

function meritOf(reckoning: Reckoning, choice: Choice): number {
  const { game, usualDamage, foeLeft } = reckoning;
  const [verb, id] = partsOf(choice.id);
  if (verb === 'move')
    return entry(game.campaign, 'moves', id).flees > 0 ? -Infinity : meritOfMove(reckoning, id);
  const isEmpty = verb === 'reload' && magazineOf(game, id)?.loaded === 0;
  return isEmpty ? Math.min(usualDamage, foeLeft) * 0.9 : -Infinity;
}

export function fight(game: Game, open: Choice[]): Choice | undefined {
  const reckoning = sizeUp(game);
  const { frame, foeLeft, usualHarm } = reckoning;
  const { health, maxHealth } = game.state.hero;
  const choice = best(open, (candidate) => Math.max(meritOf(reckoning, candidate), Number.MIN_SAFE_INTEGER));
  const moveId = partsOf(choice?.id ?? '')[1];
  if (heroDamage(game, frame, moveId) >= foeLeft) return choice;

  const cure = best(open, (candidate) => healingOf(game, candidate));
  const isLow =
    health <= Math.max(maxHealth / 4, usualHarm, foeDamage(game, frame, game.campaign.moves[moveId]));
  return isLow && cure && healingOf(game, cure) > usualHarm ? cure : choice;
}

/** The yardstick for whether a battle's other choices matter. */
export function onlyAttack(game: Game, open: Choice[]): Choice | undefined {
  const isWeapon = ({ id }: Choice): boolean => game.campaign.moves[partsOf(id)[1]]?.weapon !== undefined;
  return open.find(isWeapon) ?? open.find(({ id }) => id.startsWith('reload:')) ?? open[0];
}
