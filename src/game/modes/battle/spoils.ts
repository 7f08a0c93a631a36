import { gainExperience } from '../../combat/ranks.ts';
import { give } from '../../inventory/choices.ts';
import { roll } from '../../kernel/dice.ts';
import { firstTime } from '../../kernel/flags.ts';
import { award } from '../../kernel/hero.ts';
import type { Turn } from '../../kernel/mode.ts';
import { allOf, say } from '../../kernel/prose.ts';
import { type BattleFrame, monsterOf } from './frame.ts';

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
