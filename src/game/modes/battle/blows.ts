import type { Tactics } from '../../combat/fight.ts';
import { rollFor, woundFoe, woundHero } from '../../combat/fight.ts';
import { resultOf, touchCost } from '../../combat/odds.ts';
import { hasAbility } from '../../combat/passives.ts';
import { fireRelics } from '../../combat/relics.ts';
import type { Move } from '../../combat/schema.ts';
import { magazineOf } from '../../inventory/items.ts';
import { entry } from '../../kernel/campaign.ts';
import { firstTime } from '../../kernel/conditions.ts';
import { roll } from '../../kernel/dice.ts';
import { gainMagic, heal } from '../../kernel/hero.ts';
import type { Turn } from '../../kernel/mode.ts';
import { say } from '../../kernel/prose.ts';
import { addTo } from '../../kernel/state.ts';
import type { BattleFrame } from './frame.ts';
import {
  coolingOf,
  durationOf,
  foeDamage,
  foeHealth,
  heroDamage,
  heroOddsNow,
  monsterOf,
  thornsCost,
  whyFutile,
  wouldCancel,
  wouldPrime,
  wouldShatter,
} from './frame.ts';
import { damageOf, ICONS, logLine, report } from './log.ts';

/** Lets the picture show a move that strikes no blow. */
function showMove(turn: Turn, moveId: string): void {
  turn.events.push({ type: 'blow', by: 'hero', result: 'idle', damage: 0, move: moveId });
}

function tellFutility(turn: Turn, frame: BattleFrame, moveId: string): void {
  const { name, onlyHarmedBy } = monsterOf(turn, frame);
  const move = entry(turn.campaign, 'moves', moveId).name;
  const text = {
    immune: onlyHarmedBy?.text,
    covered: `The ${name} is covered against ${move}.`,
    expected: `The ${name} has just seen ${move}, and is ready for it.`,
  }[whyFutile(turn, frame, moveId) ?? 'covered'];
  say(turn, { icon: '🚫', text: `${text} **0 damage.**` });
}

/** Deals a hit's damage, with all that it stops, breaks and sets up. */
function land(turn: Turn, frame: BattleFrame, tactics: Tactics, moveId: string, damage: number): void {
  const { name } = monsterOf(turn, frame);
  const [cancels, primes] = [wouldCancel(turn, frame, moveId, damage), wouldPrime(turn, frame, moveId)];
  const [shield, shatters] = [tactics.foeShield, wouldShatter(turn, frame, moveId)];
  const pierces = hasAbility(turn, frame, moveId, 'pierces');
  if (shatters) tactics.foeShield = 0;
  const held =
    damage - (pierces ? 0 : Math.min(damage, tactics.foeShield)) - woundFoe(turn, frame, damage, pierces);
  if (shield > 0 && tactics.foeShield === 0)
    say(turn, { icon: '🔨', text: `**The ${name}'s shield breaks.**` });
  else if (shield > tactics.foeShield) say(turn, { icon: '🛡️', text: 'Its shield takes all of it.' });
  if (held > 0) say(turn, { icon: '⛓️', text: `The ${name} holds on at **${foeHealth(turn, frame)}**.` });
  tactics.bonus = 0;
  tactics.primed = Math.max(0, tactics.primed - 1) + Number(primes);
  if (foeHealth(turn, frame) === 0) return;
  if (primes) {
    say(turn, { icon: '🎯', text: `The ${name} is off balance. **Your next hit is critical.**` });
    fireRelics(turn, 'prime', { frame, moveId, amount: damage });
  }
  if (cancels) {
    tactics.isCancelled = true;
    if (!turn.trial) firstTime(turn.state, `cancelled:${frame.id}`);
    fireRelics(turn, 'cancel', { frame, moveId, amount: foeDamage(turn, frame) });
  }
}

function sufferRecoil(turn: Turn, frame: BattleFrame, moveId: string): void {
  const monster = monsterOf(turn, frame);
  const [touch, thorns] = [touchCost(turn, moveId, monster), thornsCost(turn, frame, moveId)];
  woundHero(turn, frame, touch + thorns);
  if (touch > 0)
    say(turn, { icon: ICONS.foe.hit, text: `${monster.hurtsToTouch?.text} **You lose ${touch}.**` });
  if (thorns > 0)
    say(turn, { icon: '🌵', text: `The ${monster.name} makes you pay for that. **You lose ${thorns}.**` });
}

/** Returns whether it landed. */
function strike(turn: Turn, frame: BattleFrame, moveId: string, move: Move): boolean {
  const isFutile = whyFutile(turn, frame, moveId) !== undefined;
  const usual = heroDamage(turn, frame, moveId);
  const result = isFutile
    ? 'blocked'
    : resultOf(rollFor(turn, 'hero', 100), heroOddsNow(turn, frame, moveId));
  const damage = damageOf(turn, result, usual);
  if (magazineOf(turn, move.weapon)) addTo(turn.state.hero.loaded, move.weapon ?? '', -1);
  turn.events.push({ type: 'blow', by: 'hero', result, damage, move: moveId });
  if (isFutile) tellFutility(turn, frame, moveId);
  else report(turn, 'hero', result, damage, logLine(turn, frame, move.log, result));

  if (!frame.tactics) frame.wounds += damage;
  else if (damage > 0) {
    land(turn, frame, frame.tactics, moveId, damage);
    fireRelics(turn, 'hit', { frame, moveId, amount: damage });
    if (result === 'critical') fireRelics(turn, 'critical', { frame, moveId, amount: damage });
  } else if (!isFutile) fireRelics(turn, 'miss', { frame, moveId, amount: usual });
  sufferRecoil(turn, frame, moveId);
  return damage > 0;
}

/** Returns whether it took effect. A move that does no damage always does. */
export function heroActs(turn: Turn, frame: BattleFrame, moveId: string): boolean {
  const move = entry(turn.campaign, 'moves', moveId);
  const cooling = coolingOf(turn, frame, moveId);
  // The round in which it is made counts as one.
  if (frame.tactics && cooling > 0) frame.tactics.cooling[moveId] = cooling + 1;
  turn.state.hero.magic -= move.cost;
  if (move.damage > 0 && !strike(turn, frame, moveId, move)) return false;
  if (move.damage === 0 && magazineOf(turn, move.weapon))
    addTo(turn.state.hero.loaded, move.weapon ?? '', -1);

  const [healed, restored] = [heal(turn.state, move.heals), gainMagic(turn, move.restores)];
  const gains = [healed > 0 && `**+${healed} health.**`, restored > 0 && `**+${restored} magic.**`];
  const told = [move.damage === 0 && logLine(turn, frame, move.log, 'hit'), ...gains].filter(Boolean);
  if (told.length > 0) say(turn, { icon: move.spell ? '✨' : '🛡️', text: told.join(' ') });
  if (move.damage === 0) showMove(turn, moveId);
  if (durationOf(move) > 0) frame.lasting = { ...frame.lasting, [moveId]: durationOf(move) };
  if (move.braces)
    fireRelics(turn, 'brace', {
      frame,
      moveId,
      amount: foeDamage(turn, frame) - foeDamage(turn, frame, move),
    });
  return true;
}

export function getsAway(turn: Turn, frame: BattleFrame, moveId: string): boolean {
  const move = entry(turn.campaign, 'moves', moveId);
  const isAway = roll(turn.state, 100) < move.flees;
  turn.state.hero.magic -= move.cost;
  say(turn, { icon: '💨', text: logLine(turn, frame, move.log, isAway ? 'hit' : 'miss') });
  if (!isAway) showMove(turn, moveId);
  return isAway;
}
