import { entry } from '../content/schema/campaign.ts';
import { type Game, topFrame } from '../kernel/state.ts';
import { firstPosition } from '../modes/platformer/beat.ts';
import { type Board, boardOf } from '../modes/platformer/board.ts';
import type { StageFrame } from '../modes/platformer/frame.ts';
import { choiceToConfirm } from '../modes/platformer/menu.ts';
import type { Move } from '../modes/platformer/movement.ts';
import type { Position } from '../modes/platformer/position.ts';
import { unwonBonuses } from '../modes/platformer/progress.ts';
import { recordOf } from '../modes/platformer/records.ts';
import { positionKey, search } from './level-search.ts';
import type { Goal } from './level-survey.ts';

interface Advice {
  move: Move;
  clicks: number;
}

const plans = new WeakMap<Board, Map<string, Advice | undefined>>();

/** The first move of a shortest harmless way that takes at most `clicksLeft`. One search serves the whole way. */
function moveToward(board: Board, position: Position, goal: Goal, clicksLeft: number): Move | undefined {
  const known = plans.get(board) ?? new Map<string, Advice | undefined>();
  plans.set(board, known);
  const keyOf = (from: Position): string => `${goal} ${positionKey(board, from)}`;
  if (!known.has(keyOf(position))) {
    const { way = [] } = search(board, position, goal);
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
  const frame = topFrame(state) as StageFrame;
  if (frame.phase === 'won') {
    const [bonus] = unwonBonuses(game);
    return bonus ? `level:${bonus}` : 'continue';
  }
  const level = entry(campaign, 'levels', frame.id);
  const board = boardOf(level);
  const fromStart = (goal: Goal): Move | undefined =>
    moveToward(board, firstPosition(board), goal, board.limit);
  const goal =
    level.secret && !recordOf(state, frame.id).hasSecret && fromStart('secret') ? 'secret' : 'exit';
  const move = moveToward(board, frame.position, goal, board.limit - frame.moves);
  if (move) return frame.phase === 'paused' ? 'resume' : move;
  if (!fromStart(goal)) return undefined;
  if (frame.phase === 'playing') return 'pause';
  const asked = choiceToConfirm(game, frame);
  if (!asked) return 'restart';
  return asked.id === 'restart' ? 'confirm' : 'resume';
}
