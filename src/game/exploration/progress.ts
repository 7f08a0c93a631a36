import { fireRelics } from '../combat/relics.ts';
import { changeFloor } from '../inventory/items.ts';
import type { Campaign } from '../kernel/campaign.ts';
import { firstTime, holds } from '../kernel/conditions.ts';
import { applyEffects } from '../kernel/effects.ts';
import { award } from '../kernel/hero.ts';
import type { Turn } from '../kernel/mode.ts';
import type { Effect } from '../kernel/schema.ts';
import type { Game, Tally } from '../kernel/state.ts';

/** What a room or a place does the first time the hero stands in it. */
export function discover(turn: Turn, id: string, { items, first }: { items: Tally; first: Effect[] }): void {
  if (!firstTime(turn.state, `seen:${id}`)) return;
  award(turn, turn.campaign.about.points.room);
  for (const [itemId, count] of Object.entries(items)) changeFloor(turn.state, itemId, count);
  applyEffects(turn, first);
  fireRelics(turn, 'room');
}

export function currentGoal({ campaign, state }: Game): Campaign['about']['goals'][number] | undefined {
  return campaign.about.goals.find(({ until }) => !until || !holds(state, until));
}
