import { entry } from '../../../kernel/campaign.ts';
import { type Game, topFrame } from '../../../kernel/state.ts';
import { firstPosition } from '../actors.ts';
import type { LevelFrame } from '../frame.ts';
import { type Layout, layoutOf, type Position } from '../layout.ts';
import { choiceToConfirm } from '../menu.ts';
import type { PadMove } from '../movement.ts';
import { recordOf, unwonBonuses } from '../records.ts';
import { type Goal, positionKey, search } from './search.ts';

interface Advice {
  move: PadMove;
  clicks: number;
}

const plans = new WeakMap<Layout, Map<string, Advice | undefined>>();

/** The first move of a shortest harmless way that takes at most `clicksLeft`. One search serves the whole way. */
function moveToward(layout: Layout, position: Position, goal: Goal, clicksLeft: number): PadMove | undefined {
  const known = plans.get(layout) ?? new Map<string, Advice | undefined>();
  plans.set(layout, known);
  const keyOf = (from: Position): string => `${goal} ${positionKey(layout, from)}`;
  if (!known.has(keyOf(position))) {
    const { way = [] } = search(layout, position, goal);
    known.set(keyOf(position), undefined);
    for (const [index, { from, move }] of way.entries())
      known.set(keyOf(from), { move, clicks: way.length - index });
  }
  const advice = known.get(keyOf(position));
  return advice && advice.clicks <= clicksLeft ? advice.move : undefined;
}

/** Fetches the secret, then makes for the exit, and restarts where no harmless way is left. */
export function platform(game: Game): string | undefined {
  const { campaign, state } = game;
  const frame = topFrame(state) as LevelFrame;
  if (frame.phase === 'won') {
    const [bonus] = unwonBonuses(game);
    return bonus ? `level:${bonus}` : 'continue';
  }
  const level = entry(campaign, 'levels', frame.id);
  const layout = layoutOf(level);
  const fromStart = (goal: Goal): PadMove | undefined =>
    moveToward(layout, firstPosition(layout), goal, layout.limit);
  const goal =
    level.secret && !recordOf(state, frame.id).hasSecret && fromStart('secret') ? 'secret' : 'exit';
  const move = moveToward(layout, frame.position, goal, layout.limit - frame.moves);
  if (move) return frame.phase === 'paused' ? 'resume' : move;
  if (!fromStart(goal)) return undefined;
  if (frame.phase === 'playing') return 'pause';
  const asked = choiceToConfirm(game, frame);
  if (!asked) return 'restart';
  return asked.id === 'restart' ? 'confirm' : 'resume';
}
