import { chanceToLand, heroOdds, touchCost } from '../../combat/odds.ts';
import { firingRate, knows, magazineOf } from '../../inventory/items.ts';
import { entry } from '../../kernel/campaign.ts';
import { type Choice, partsOf } from '../../kernel/choice.ts';
import { rankOf } from '../../kernel/hero.ts';
import { type Game, topFrame } from '../../kernel/state.ts';
import { best, bestCure, healingOf } from '../../solve/packing.ts';
import { type BattleFrame, foeDamage, foeHealth, heroDamage, intentOf, isUnder, monsterOf } from './frame.ts';
import { lookAhead } from './policies/look-ahead.ts';

/** A fight as a player sizes it up. */
interface Estimate {
  game: Game;
  frame: BattleFrame;
  foeLeft: number;
  /** The hero's damage in an ordinary turn, and the foe's. */
  usualDamage: number;
  usualHarm: number;
  /** What a point of each is worth, in damage. */
  healthWorth: number;
  magicWorth: number;
}

/** A point of magic, as a share of an ordinary turn's damage: dear in a skirmish, cheap in a long fight. */
const MAGIC_WORTH = { short: 0.15, long: 0.08 };
const LONG_FIGHT_TURNS = 5;
/** Sparing an ordinary blow is worth less than dealing one: it brings the end no nearer. */
const HEALTH_WORTH = 0.55;

function magicIn({ campaign }: Game, choice: Choice): number {
  const [verb, id] = partsOf(choice.id);
  const item = verb === 'drink' ? entry(campaign, 'items', id) : undefined;
  return item?.kind === 'potion' ? item.restores : 0;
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

/** A weapon's damage in an ordinary turn against this foe, whether or not it is in hand. */
function rateOf(game: Game, { mode, id }: BattleFrame, weaponId: string | undefined): number {
  const [moveId, move] =
    Object.entries(game.campaign.moves).find(([, { weapon }]) => weapon === weaponId) ?? [];
  return moveId && move ? expectedDamage(game, { mode, id, wounds: 0 }, moveId) * firingRate(game, move) : 0;
}

function sizeUp(game: Game): Estimate {
  const frame = topFrame(game.state) as BattleFrame;
  const plain = { ...frame, intent: undefined, lasting: undefined };
  const rates = Object.entries(game.campaign.moves)
    .filter(([, move]) => knows(game, move) && move.cost === 0)
    .map(([id, move]) => expectedDamage(game, plain, id) * firingRate(game, move));
  const [foeLeft, usualDamage, usualHarm] = [
    foeHealth(game, frame),
    Math.max(1, ...rates),
    foeDamage(game, plain),
  ];
  const isLong = monsterOf(game, frame).health / usualDamage >= LONG_FIGHT_TURNS;
  return {
    game,
    frame,
    foeLeft,
    usualDamage,
    usualHarm,
    healthWorth: (HEALTH_WORTH * usualDamage) / usualHarm,
    magicWorth: MAGIC_WORTH[isLong ? 'long' : 'short'] * usualDamage,
  };
}

/** All that a move gains, counted in damage. */
function meritOfMove(estimate: Estimate, id: string): number {
  const { game, frame, foeLeft, usualDamage, usualHarm, healthWorth, magicWorth } = estimate;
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
  const { hero } = game.state;
  const mended = hero.health < hero.maxHealth / 2 ? Math.min(move.heals, hero.maxHealth - hero.health) : 0;
  const later =
    over('burns', move.burns?.turns ?? 0) * (move.burns?.damage ?? 0) +
    (over('exposes', move.exposes) * usualDamage) / 2;
  const magic = Math.min(move.restores, rankOf(game).magic - hero.magic) - move.cost;
  const prevented = move.dazes ? intentOf(game, frame).heals : 0;
  // A lone shot is paid for with the turn that reloads it.
  const reloading = isFinal ? 0 : (1 - firingRate(game, move)) * usualDamage;
  return damage + later + prevented + (health + mended) * healthWorth + magic * magicWorth - reloading;
}

function meritOf(estimate: Estimate, choice: Choice): number {
  const { game, frame, usualDamage, foeLeft, magicWorth } = estimate;
  const { wielded, magic } = game.state.hero;
  const [verb, id] = partsOf(choice.id);
  if (verb === 'move')
    return entry(game.campaign, 'moves', id).flees > 0 ? -Infinity : meritOfMove(estimate, id);
  if (verb === 'wield') {
    const rate = rateOf(game, frame, id);
    const gain = rate - rateOf(game, frame, wielded);
    return gain > 0 ? (gain * foeLeft) / rate : -Infinity;
  }
  const restored = magicIn(game, choice);
  const isWorthADraught = restored > 0 && magic + restored <= rankOf(game).magic && foeLeft > 3 * usualDamage;
  if (isWorthADraught) return restored * magicWorth;
  const isEmpty = verb === 'reload' && magazineOf(game, id)?.loaded === 0;
  return isEmpty ? Math.min(usualDamage, foeLeft) * 0.9 : -Infinity;
}

export function fight(game: Game, open: Choice[]): Choice | undefined {
  if ((topFrame(game.state) as BattleFrame).tactics) return lookAhead(game, open);
  const estimate = sizeUp(game);
  const { frame, foeLeft, usualHarm } = estimate;
  const { health, maxHealth } = game.state.hero;
  const choice = best(open, (candidate) => Math.max(meritOf(estimate, candidate), Number.MIN_SAFE_INTEGER));
  const moveId = partsOf(choice?.id ?? '')[1];
  if (heroDamage(game, frame, moveId) >= foeLeft) return choice;

  const cure = bestCure(game, open);
  const isLow =
    health <= Math.max(maxHealth / 4, usualHarm, foeDamage(game, frame, game.campaign.moves[moveId]));
  return isLow && cure && healingOf(game, cure) > usualHarm ? cure : choice;
}

/** The yardstick for whether a battle's other choices matter. */
export function onlyAttack(game: Game, open: Choice[]): Choice | undefined {
  const isWeapon = ({ id }: Choice): boolean => game.campaign.moves[partsOf(id)[1]]?.weapon !== undefined;
  return open.find(isWeapon) ?? open.find(({ id }) => id.startsWith('reload:')) ?? open[0];
}
