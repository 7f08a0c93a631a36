import { type BattleFrame, monsterOf, newTactics } from '../../combat/fight.ts';
import { relicsOf } from '../../combat/passives.ts';
import { fireRelics } from '../../combat/relics.ts';
import { loadBeforeFight } from '../../inventory/items.ts';
import { entry } from '../../kernel/campaign.ts';
import type { OpenReason, Turn } from '../../kernel/mode.ts';
import type { Game } from '../../kernel/state.ts';

export function newFight({ campaign }: Game, id: string, reason?: OpenReason): BattleFrame {
  const [intent] = Object.keys(entry(campaign, 'monsters', id).acts);
  return {
    mode: 'battle',
    id,
    wounds: 0,
    ...(intent && { intent }),
    ...((reason === 'cornered' || reason === 'charged') && { isCornered: true }),
  };
}

/** A fight that began before its foe had a trick takes it up here. */
export function takeUpTactics(game: Game, frame: BattleFrame): void {
  const monster = monsterOf(game, frame);
  if (monster.trick || relicsOf(game).length > 0) frame.tactics ??= newTactics(monster);
}

export function beginFight(turn: Turn, frame: BattleFrame): void {
  loadBeforeFight(turn);
  takeUpTactics(turn, frame);
  fireRelics(turn, 'start', { frame, amount: monsterOf(turn, frame).health });
}
