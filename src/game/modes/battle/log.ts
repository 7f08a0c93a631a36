import type { BattleLog } from '../../combat/schema.ts';
import type { BlowResult } from '../../kernel/events.ts';
import type { Turn } from '../../kernel/mode.ts';
import { say } from '../../kernel/prose.ts';
import type { BattleFrame } from './frame.ts';
import { monsterOf } from './frame.ts';

export const ICONS: Record<'hero' | 'foe', Record<BlowResult, string>> = {
  hero: { hit: '⚔️', critical: '💥', miss: '💨', blocked: '🛡️', idle: '💤' },
  foe: { hit: '💔', critical: '☠️', miss: '💨', blocked: '🛡️', idle: '👁️' },
};

export function damageOf(turn: Turn, result: BlowResult, base: number): number {
  if (result === 'critical') return base * turn.campaign.about.criticalFactor;
  return result === 'hit' ? base : 0;
}

/** Lines take turns instead of being rolled for, so that rewording a log never changes a fight. */
export function logLine(turn: Turn, frame: BattleFrame, log: BattleLog, result: BlowResult): string {
  if (turn.trial) return '';
  const lines = log[result];
  return (lines[turn.state.attemptCosts.turns % lines.length] ?? '').replaceAll(
    '{foe}',
    monsterOf(turn, frame).name,
  );
}

export function report(
  turn: Turn,
  by: 'hero' | 'foe',
  result: BlowResult,
  damage: number,
  story: string,
): void {
  if (turn.trial) return;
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
