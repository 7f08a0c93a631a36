import { entry } from '../../../kernel/campaign.ts';
import { type Game, topFrame } from '../../../kernel/state.ts';
import { firstPosition } from '../beat.ts';
import type { StageFrame } from '../frame.ts';
import { type Board, boardOf } from '../layout.ts';
import { choiceToConfirm } from '../menu.ts';
import type { Move } from '../movement.ts';
import type { Position } from '../position.ts';
import { unwonBonuses } from '../progress.ts';
import { recordOf } from '../records.ts';
import { positionKey, search } from './search.ts';
import type { Goal } from './survey.ts';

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
