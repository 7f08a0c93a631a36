import type { Tactics } from '../../combat/fight.ts';
import { fireRelics } from '../../combat/relics.ts';
import { give } from '../../inventory/choices.ts';
import { magazineOf } from '../../inventory/items.ts';
import type { Campaign } from '../../kernel/campaign.ts';
import { firstTime } from '../../kernel/conditions.ts';
import { roll } from '../../kernel/dice.ts';
import { award, gainExperience } from '../../kernel/hero.ts';
import type { Turn } from '../../kernel/mode.ts';
import { allOf, say } from '../../kernel/prose.ts';
import { addTo, placeOf } from '../../kernel/state.ts';
import type { BattleFrame } from './frame.ts';
import { monsterOf } from './frame.ts';

/** Each try at a fight is counted where a load cannot undo it. */
function fightKey(turn: Turn, frame: BattleFrame): string {
  return `${placeOf(turn.state)}/${frame.id}`;
}

function scoringOf({ campaign, state }: Turn): NonNullable<Campaign['tactical']>['points'] | undefined {
  return state.style === 'tactical' ? campaign.tactical?.points : undefined;
}

export function chargeRound(turn: Turn, frame: BattleFrame, lost: number): void {
  if (!scoringOf(turn)) return;
  const { attemptCosts } = turn.state;
  attemptCosts.fightWounds ??= {};
  attemptCosts.fightTurns ??= {};
  addTo(attemptCosts.fightWounds, fightKey(turn, frame), lost);
  addTo(attemptCosts.fightTurns, fightKey(turn, frame), 1);
}

function payForSkill(turn: Turn, frame: BattleFrame): void {
  const points = scoringOf(turn);
  const key = fightKey(turn, frame);
  if (!points || !firstTime(turn.state, `scored:${key}`)) return;
  const { attemptCosts, hero } = turn.state;
  const lost = attemptCosts.fightWounds?.[key] ?? 0;
  const kept = Math.max(0, Math.floor(100 - (100 * lost) / hero.maxHealth));
  const saved = Math.max(0, points.par - (attemptCosts.fightTurns?.[key] ?? 0));
  if (lost === 0) firstTime(turn.state, `unhurt:${key}`);
  award(turn, kept * points.health + saved * points.turn);
  const text = `Health kept ${kept}%: **+${kept * points.health}**. Turns saved ${saved}: **+${saved * points.turn}**.`;
  say(turn, { icon: '⭐', text });
}

function returnStolen(turn: Turn, { stolen, stolenRounds, stolenGold }: Tactics): void {
  for (const [id, count] of Object.entries(stolen)) if (id in turn.campaign.items) give(turn, id, count);
  for (const [id, rounds] of Object.entries(stolenRounds)) {
    const magazine = magazineOf(turn, id);
    if (!magazine) continue;
    const loaded = Math.min(magazine.size, magazine.loaded + rounds);
    turn.state.hero.loaded[id] = loaded;
    const spare = magazine.loaded + rounds - loaded;
    if (magazine.ammo && spare > 0) give(turn, magazine.ammo, spare);
    say(turn, { icon: '🔄', text: 'You take back your rounds.' });
  }
  turn.state.hero.gold += stolenGold;
  if (stolenGold > 0) say(turn, { icon: '🪙', text: `You take back **${stolenGold}** gold.` });
}

export function takeSpoils(turn: Turn, frame: BattleFrame): void {
  const { falls, health, xp, gold, drops } = monsterOf(turn, frame);
  const { firstVictory } = turn.campaign.about.points;
  turn.events.push({ type: 'say', line: { icon: '🏆', text: falls }, felled: frame.id });
  payForSkill(turn, frame);
  if (frame.tactics) returnStolen(turn, frame.tactics);
  fireRelics(turn, 'victory', { frame, amount: health });
  if (firstVictory > 0 && firstTime(turn.state, `beaten:${frame.id}`)) award(turn, firstVictory);

  const gains = [...(gold > 0 ? [`**${gold}** gold`] : []), ...(xp > 0 ? [`**${xp}** experience`] : [])];
  if (gains.length > 0) say(turn, { icon: '🪙', text: `You gain ${allOf(gains)}.` });
  turn.state.hero.gold += gold;
  gainExperience(turn, xp);
  for (const [id, percent] of Object.entries(drops)) if (roll(turn.state, 100) < percent) give(turn, id, 1);
}
