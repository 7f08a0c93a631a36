import {
  type BattleFrame,
  foeHealth,
  frameSchema,
  intentOf,
  monsterOf,
  selects,
} from '../../combat/fight.ts';
import { chanceToLand, foeOdds, harms, heroOdds, touchCost } from '../../combat/odds.ts';
import { hasAbility, modifier } from '../../combat/passives.ts';
import type { Move, Odds } from '../../combat/schema.ts';
import { rankOf } from '../../kernel/hero.ts';
import type { Game } from '../../kernel/state.ts';

export { type BattleFrame, foeHealth, frameSchema, intentOf, monsterOf };

const CURSE = 0.5;
const WEAKNESS = 2;
const RESISTANCE = 0.5;
const OPENING = 1.5;
const WARD = 0.5;
const WARY_TURNS = 3;

/** The turns for which a move's effect lasts. The turn it is made counts as one. */
export function durationOf({ wards, exposes, burns, dazes }: Move): number {
  return Math.max(wards, exposes && exposes + 1, burns?.turns ?? 0, dazes ? WARY_TURNS + 1 : 0);
}

export function lastingMoves({ campaign }: Game, frame: BattleFrame): { move: Move; turns: number }[] {
  return Object.entries(frame.lasting ?? {}).flatMap(([id, turns]) => {
    const move = campaign.moves[id];
    return move ? [{ move, turns }] : [];
  });
}

export function isUnder(
  game: Game,
  frame: BattleFrame,
  effect: 'wards' | 'exposes' | 'dazes' | 'burns',
): boolean {
  return frame.lasting !== undefined && lastingMoves(game, frame).some(({ move }) => move[effect]);
}

/** Why a move would do nothing to this foe now. */
export function whyFutile(
  game: Game,
  frame: BattleFrame,
  moveId: string,
): 'immune' | 'covered' | 'expected' | undefined {
  const monster = monsterOf(game, frame);
  if (!harms(moveId, monster)) return 'immune';
  if (monster.adapts && frame.tactics?.lastMove === moveId) return 'expected';
  const isCovered =
    selects(game, intentOf(game, frame).stops, moveId) && !hasAbility(game, frame, moveId, 'pierces');
  return isCovered ? 'covered' : undefined;
}

/** What a normal hit of this move would do now. */
export function heroDamage(game: Game, frame: BattleFrame, moveId: string): number {
  const move = game.campaign.moves[moveId];
  if (!move?.damage || whyFutile(game, frame, moveId)) return 0;
  const monster = monsterOf(game, frame);
  const { guard, open, weakTo } = intentOf(game, frame);
  const { tactics } = frame;
  const isExposed = isUnder(game, frame, 'exposes');
  const pierces = hasAbility(game, frame, moveId, 'pierces');
  const added = tactics ? tactics.bonus + tactics.might + modifier(game, frame, 'damage', moveId) : 0;
  const damage =
    (move.damage + rankOf(game).attack + added) *
    (monster.weakTo.includes(move.element ?? '') || selects(game, weakTo, moveId) ? WEAKNESS : 1) *
    (!isExposed && monster.resists.includes(move.element ?? '') ? RESISTANCE : 1) *
    (isExposed ? OPENING : 1 - (pierces ? 0 : guard) / 100) *
    (open ? OPENING : 1);
  if (!tactics || damage === 0) return Math.ceil(damage);
  const changed =
    (damage * (tactics.cursed > 0 ? CURSE : 1) * (100 + modifier(game, frame, 'damagePercent', moveId))) /
    100;
  return Math.max(1, Math.ceil(changed) - (pierces ? 0 : (monster.armour ?? 0)));
}

/** The percentage that a move takes off the coming blow. */
export function guardOf(game: Game, frame: BattleFrame, move?: Move): number {
  return move?.guards ? Math.max(0, Math.min(100, move.guards + modifier(game, frame, 'guards'))) : 0;
}

/** What a normal hit of the foe's coming act would do, after the hero has made the given move. */
export function foeDamage(game: Game, frame: BattleFrame, move?: Move): number {
  const { power } = intentOf(game, frame);
  if (power === 0) return 0;
  const strength = Math.max(1, monsterOf(game, frame).damage + (frame.tactics?.rage ?? 0));
  const blow = Math.max(1, strength * power - rankOf(game).defence + modifier(game, frame, 'taken'));
  const changed = frame.tactics
    ? (blow * Math.max(0, 100 + modifier(game, frame, 'takenPercent'))) / 100
    : blow;
  const ward = move?.wards || isUnder(game, frame, 'wards') ? WARD : 1;
  return Math.ceil(changed * ward * (1 - guardOf(game, frame, move) / 100));
}

export function heroOddsNow(game: Game, frame: BattleFrame, moveId: string): Odds {
  const odds = game.trial?.heroOdds[moveId] ?? heroOdds(game, moveId);
  if (!frame.tactics) return odds;
  const { blocked, idle } = odds;
  const miss = Math.max(0, Math.min(100 - blocked - idle, odds.miss + modifier(game, frame, 'miss', moveId)));
  const lands = chanceToLand({ critical: 0, miss, blocked, idle });
  const critical =
    frame.tactics.primed > 0 ? lands : odds.critical + modifier(game, frame, 'critical', moveId);
  return { critical: Math.max(0, Math.min(lands, critical)), miss, blocked, idle };
}

const SURE: Odds = { critical: 0, miss: 0, blocked: 0, idle: 0 };

export function foeOddsNow(game: Game, frame: BattleFrame): Odds {
  return intentOf(game, frame).sure ? SURE : (game.trial?.foeOdds ?? foeOdds(game, monsterOf(game, frame)));
}

export function thornsCost(game: Game, frame: BattleFrame, moveId: string): number {
  const { thorns } = intentOf(game, frame);
  return thorns && selects(game, thorns.against, moveId) ? thorns.damage : 0;
}

/** The health that making this move costs the hero, whether or not it lands. */
export function recoilOf(game: Game, frame: BattleFrame, moveId: string): number {
  return touchCost(game, moveId, monsterOf(game, frame)) + thornsCost(game, frame, moveId);
}

/** Whether a hit of this size with this move stops the act that is shown. */
export function wouldCancel(game: Game, frame: BattleFrame, moveId: string, damage: number): boolean {
  if (damage === 0 || !frame.tactics || frame.tactics.isCancelled) return false;
  const { heavy, cancelledBy, breaksAt = Infinity } = intentOf(game, frame);
  return (
    damage >= breaksAt ||
    selects(game, cancelledBy, moveId) ||
    (heavy === true && hasAbility(game, frame, moveId, 'cancels'))
  );
}

export function wouldPrime(game: Game, frame: BattleFrame, moveId: string): boolean {
  return intentOf(game, frame).windsUp === true && hasAbility(game, frame, moveId, 'primes');
}

export function wouldShatter(game: Game, frame: BattleFrame, moveId: string): boolean {
  return Boolean(frame.tactics?.foeShield) && selects(game, monsterOf(game, frame).shieldBrokenBy, moveId);
}

export function coolingOf(game: Game, frame: BattleFrame, moveId: string): number {
  return Math.max(0, (game.campaign.moves[moveId]?.cools ?? 0) + modifier(game, frame, 'cools', moveId));
}
