import { foeOdds, harms, heroOdds, rollBlow, touchCost } from '../../combat/odds.ts';
import type { BattleLog, Move } from '../../combat/schema.ts';
import { give } from '../../inventory/choices.ts';
import { magazineOf } from '../../inventory/items.ts';
import { entry } from '../../kernel/campaign.ts';
import { firstTime } from '../../kernel/conditions.ts';
import { pick, roll } from '../../kernel/dice.ts';
import type { BlowResult } from '../../kernel/events.ts';
import { award, gainExperience, gainMagic, heal, wound } from '../../kernel/hero.ts';
import type { Turn } from '../../kernel/mode.ts';
import { allOf, say } from '../../kernel/prose.ts';
import { addTo } from '../../kernel/state.ts';
import type { BattleFrame } from './frame.ts';
import { durationOf, foeDamage, heroDamage, intentOf, lastingMoves, monsterOf } from './frame.ts';

const ICONS: Record<'hero' | 'foe', Record<BlowResult, string>> = {
  hero: { hit: '⚔️', critical: '💥', miss: '💨', blocked: '🛡️', idle: '💤' },
  foe: { hit: '💔', critical: '☠️', miss: '💨', blocked: '🛡️', idle: '👁️' },
};

function damageOf(turn: Turn, result: BlowResult, base: number): number {
  if (result === 'critical') return base * turn.campaign.about.criticalFactor;
  return result === 'hit' ? base : 0;
}

/** Lines take turns instead of being rolled for, so that rewording a log never changes a fight. */
function logLine(turn: Turn, frame: BattleFrame, log: BattleLog, result: BlowResult): string {
  const lines = log[result];
  return (lines[turn.state.attemptCosts.turns % lines.length] ?? '').replaceAll(
    '{foe}',
    monsterOf(turn, frame).name,
  );
}

function report(turn: Turn, by: 'hero' | 'foe', result: BlowResult, damage: number, story: string): void {
  const icon = ICONS[by][result];
  const harm = by === 'hero' ? `${damage} damage` : `You lose ${damage}`;
  if (result === 'critical') {
    say(turn, { icon, tone: 'loud', text: `CRITICAL! ${harm}` });
    say(turn, { text: story });
    return;
  }
  const verdict = { hit: ` **${harm}.**`, miss: ' **Miss.**', blocked: ' **Blocked.**', idle: '' }[result];
  say(turn, { icon, text: story + verdict });
}

/** Lets the picture show a move that strikes no blow. */
function showMove(turn: Turn, moveId: string): void {
  turn.events.push({ type: 'blow', by: 'hero', result: 'idle', damage: 0, move: moveId });
}

/** Returns whether it landed. */
function strike(turn: Turn, frame: BattleFrame, moveId: string, move: Move): boolean {
  const monster = monsterOf(turn, frame);
  const result = harms(moveId, monster) ? rollBlow(turn.state, heroOdds(turn, moveId)) : 'blocked';
  const damage = damageOf(turn, result, heroDamage(turn, frame, moveId));
  frame.wounds += damage;
  turn.events.push({ type: 'blow', by: 'hero', result, damage, move: moveId });
  if (harms(moveId, monster)) report(turn, 'hero', result, damage, logLine(turn, frame, move.log, result));
  else say(turn, { icon: '🚫', text: `${monster.onlyHarmedBy?.text} **0 damage.**` });

  const cost = touchCost(turn, moveId, monster);
  if (cost > 0) {
    wound(turn.state, cost);
    say(turn, { icon: ICONS.foe.hit, text: `${monster.hurtsToTouch?.text} **You lose ${cost}.**` });
  }
  return damage > 0;
}

/** Returns whether it took effect. A move that does no damage always does. */
export function heroActs(turn: Turn, frame: BattleFrame, moveId: string): boolean {
  const move = entry(turn.campaign, 'moves', moveId);
  if (magazineOf(turn, move.weapon)) addTo(turn.state.hero.loaded, move.weapon ?? '', -1);
  turn.state.hero.magic -= move.cost;
  if (move.damage > 0 && !strike(turn, frame, moveId, move)) return false;

  const [healed, restored] = [heal(turn.state, move.heals), gainMagic(turn, move.restores)];
  const gains = [healed > 0 && `**+${healed} health.**`, restored > 0 && `**+${restored} magic.**`];
  const told = [move.damage === 0 && logLine(turn, frame, move.log, 'hit'), ...gains].filter(Boolean);
  if (told.length > 0) say(turn, { icon: move.spell ? '✨' : '🛡️', text: told.join(' ') });
  if (move.damage === 0) showMove(turn, moveId);
  if (durationOf(move) > 0) frame.lasting = { ...frame.lasting, [moveId]: durationOf(move) };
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

export function foeActs(turn: Turn, frame: BattleFrame, heroMove?: Move): void {
  const monster = monsterOf(turn, frame);
  const act = intentOf(turn, frame);
  const result = act.power > 0 ? rollBlow(turn.state, foeOdds(turn, monster)) : 'idle';
  const damage = damageOf(turn, result, foeDamage(turn, frame, heroMove));
  wound(turn.state, damage);
  turn.events.push({ type: 'blow', by: 'foe', result, damage });
  const isAsTold = damage > 0 || act.power === 0;
  report(turn, 'foe', result, damage, (isAsTold && act.does) || logLine(turn, frame, monster.log, result));
  if (!isAsTold) return;

  const mended = Math.min(act.heals, frame.wounds);
  frame.wounds -= mended;
  if (mended > 0) say(turn, { icon: '🩹', text: `The ${monster.name} regains **${mended}** health.` });
  const drained = -gainMagic(turn, -act.drains);
  if (drained > 0) say(turn, { icon: '🌑', text: `You lose **${drained}** magic.` });
}

/** Fires burn, lasting effects run down, and the foe makes up its mind. */
export function endRound(turn: Turn, frame: BattleFrame): void {
  const monster = monsterOf(turn, frame);
  const burn = lastingMoves(turn, frame).reduce((sum, { move }) => sum + (move.burns?.damage ?? 0), 0);
  frame.wounds += burn;
  if (burn > 0) say(turn, { icon: '🔥', text: `The ${monster.name} burns. **${burn} damage.**` });
  for (const id of Object.keys(frame.lasting ?? {})) addTo(frame.lasting ?? {}, id, -1);

  const { follows } = intentOf(turn, frame);
  const acts = follows.length > 0 ? follows : Object.keys(monster.acts);
  if (acts.length > 0) frame.intent = pick(turn.state, acts);
}

export function takeSpoils(turn: Turn, frame: BattleFrame): void {
  const { falls, xp, gold, drops } = monsterOf(turn, frame);
  const { firstVictory } = turn.campaign.about.points;
  say(turn, { icon: '🏆', text: falls });
  if (firstVictory > 0 && firstTime(turn.state, `beaten:${frame.id}`)) award(turn, firstVictory);

  const gains = [...(gold > 0 ? [`**${gold}** gold`] : []), ...(xp > 0 ? [`**${xp}** experience`] : [])];
  if (gains.length > 0) say(turn, { icon: '🪙', text: `You gain ${allOf(gains)}.` });
  turn.state.hero.gold += gold;
  gainExperience(turn, xp);
  for (const [id, percent] of Object.entries(drops)) if (roll(turn.state, 100) < percent) give(turn, id, 1);
}
