import type { BattleLog, Monster } from '../../campaign/schema/battle.ts';
import { entry } from '../../campaign/schema/campaign.ts';
import type { BlowResult } from '../../kernel/events.ts';
import { wound } from '../../kernel/hero.ts';
import type { Turn } from '../../kernel/mode.ts';
import { say } from '../../kernel/prose.ts';
import { magazineOf } from './magazine.ts';
import { foeOdds, harms, heroOdds, rollBlow, touchCost } from './odds.ts';

const ICONS: Record<'hero' | 'foe', Record<BlowResult, string>> = {
  hero: { hit: '⚔️', critical: '💥', miss: '💨', blocked: '🛡️', idle: '💤' },
  foe: { hit: '💔', critical: '☠️', miss: '💨', blocked: '🛡️', idle: '👁️' },
};

function damageOf(turn: Turn, result: BlowResult, base: number): number {
  if (result === 'critical') return base * turn.campaign.about.criticalFactor;
  return result === 'hit' ? base : 0;
}

/** Lines take turns instead of being rolled for, so that rewording a log never changes a fight. */
function logLine(turn: Turn, log: BattleLog, result: BlowResult, monster: Monster): string {
  const lines = log[result];
  return (lines[turn.state.toll.turns % lines.length] ?? '').replaceAll('{foe}', monster.name);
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

/** Returns the damage done. */
export function heroStrikes(turn: Turn, moveId: string, monster: Monster): number {
  const move = entry(turn.campaign, 'moves', moveId);
  const magazine = magazineOf(turn, move.weapon);
  if (magazine) turn.state.hero.loaded[move.weapon] = magazine.loaded - 1;

  const result = harms(moveId, monster) ? rollBlow(turn.state, heroOdds(turn, moveId)) : 'blocked';
  const damage = damageOf(turn, result, move.damage);
  turn.events.push({ type: 'blow', by: 'hero', result, damage, move: moveId });
  if (harms(moveId, monster)) report(turn, 'hero', result, damage, logLine(turn, move.log, result, monster));
  else say(turn, { icon: '🚫', text: `${monster.onlyHarmedBy?.text} **0 damage.**` });

  const cost = touchCost(turn, moveId, monster);
  if (cost > 0) {
    wound(turn.state, cost);
    say(turn, { icon: ICONS.foe.hit, text: `${monster.hurtsToTouch?.text} **You lose ${cost}.**` });
  }
  return damage;
}

export function foeStrikes(turn: Turn, monster: Monster): void {
  const result = rollBlow(turn.state, foeOdds(turn, monster));
  const damage = damageOf(turn, result, monster.damage);
  wound(turn.state, damage);
  turn.events.push({ type: 'blow', by: 'foe', result, damage });
  report(turn, 'foe', result, damage, logLine(turn, monster.log, result, monster));
}
