import type { Effect } from '../content/schema/script.ts';
import { applyEffects } from './effects.ts';
import { firstTime } from './flags.ts';
import { award } from './hero.ts';
import type { Turn } from './mode.ts';
import type { Tally } from './state.ts';
import { changeFloor } from './stowing.ts';

/** What a room or a place does the first time the hero stands in it. */
export function discover(turn: Turn, id: string, { items, first }: { items: Tally; first: Effect[] }): void {
  if (!firstTime(turn.state, `seen:${id}`)) return;
  award(turn, turn.campaign.about.points.room);
  for (const [itemId, count] of Object.entries(items)) changeFloor(turn.state, itemId, count);
  applyEffects(turn, first);
}
