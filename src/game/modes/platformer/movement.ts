import { actorAt } from './actors.ts';
import type { Board } from './layout.ts';
import { markAt } from './marks.ts';
import { Action } from './motion.ts';
import { isArmed, isGateOpen, isShut, type Position, pickupAt } from './position.ts';
import { beside, hasFloor, type Side, type Spot } from './tiles.ts';

/** Of equally short solutions the solver tends to give the one that comes first here. */
export const MOVES = [
  'right',
  'left',
  'run-right',
  'run-left',
  'jump-right',
  'jump-left',
  'leap-right',
  'leap-left',
  'up',
  'down',
  'wait',
  'shoot-right',
  'shoot-left',
] as const;
export type Move = (typeof MOVES)[number];

const MOST_STEPS = 5;
const WALL = 'There is a wall in the way.';

/** What one click does: an action, or one for each step of a run or a climb. Or why it cannot be done. */
export type Attempt = Action[] | string;

export function lastOf(actions: Action[]): Action {
  return actions[actions.length - 1] as Action;
}

function stepTo(board: Board, from: Position, spot: Spot): Action {
  const action = new Action(board, from);
  action.enter(spot);
  return action.finish();
}

function whyShut(board: Board, spot: Spot): string {
  return board.tiles[spot] === 'gate' ? 'The gate is shut until you have gathered everything.' : WALL;
}

function isWorthStopping(board: Board, position: Position, side: Side): boolean {
  const { at } = position;
  const { tiles, width } = board;
  if (tiles[at] === 'checkpoint' || tiles[at] === 'ladder' || tiles[at + width] === 'ladder') return true;
  if (pickupAt(board, position, at - width) || pickupAt(board, position, at - 2 * width)) return true;
  for (let spot = at, ahead = 0; ahead <= 2 && spot >= 0; ahead++, spot = beside(board, spot, side)) {
    if (actorAt(board, position, spot) || markAt(board, position, spot)) return true;
  }
  return false;
}

function endsRepeat(from: Position, step: Action): boolean {
  return step.isOver || step.foundSecret || step.position.taken !== from.taken;
}

function run(board: Board, start: Position, side: Side): Attempt {
  const steps: Action[] = [];
  for (let from = start; steps.length < MOST_STEPS; from = lastOf(steps).position) {
    const spot = beside(board, from.at, side);
    if (isShut(board, from, spot)) return steps.length > 0 ? steps : whyShut(board, spot);
    const step = stepTo(board, from, spot);
    if (step.harm || step.trail.length > 1)
      return steps.length > 0 ? steps : 'A run never goes over an edge or into harm.';
    steps.push(step);
    if (endsRepeat(from, step) || isWorthStopping(board, step.position, side)) break;
  }
  return steps;
}

function isAtFloor(board: Board, position: Position): boolean {
  const { at } = position;
  return [at, beside(board, at, -1), beside(board, at, 1)].some(
    (spot) => !isShut(board, position, spot) && hasFloor(board, spot, isGateOpen(board, position)),
  );
}

function climb(board: Board, start: Position, rung: number): Attempt {
  const steps: Action[] = [];
  for (let from = start; steps.length < MOST_STEPS; from = lastOf(steps).position) {
    if (isShut(board, from, from.at + rung)) break;
    const step = stepTo(board, from, from.at + rung);
    if (steps.length > 0 && (step.harm || step.trail.length > 1)) break;
    steps.push(step);
    const isOnLadder = board.tiles[step.position.at] === 'ladder';
    if (endsRepeat(from, step) || !isOnLadder || isAtFloor(board, step.position)) break;
  }
  return steps;
}

function isUnderWater({ wet, width }: Board, { at }: Position): boolean {
  return Boolean(wet[at] && wet[at - width]);
}

function jump(board: Board, from: Position, up: number, forward: number, side: Side): Attempt {
  if (isUnderWater(board, from)) return 'You cannot jump under water.';
  if (isShut(board, from, from.at - board.width)) return 'There is no room above you.';
  return [new Action(board, from).jump(up, forward, side).finish()];
}

function goUp(board: Board, from: Position): Attempt {
  const above = from.at - board.width;
  if (isShut(board, from, above)) return 'There is no room above you.';
  if (board.tiles[from.at] === 'ladder') return climb(board, from, -board.width);
  return isUnderWater(board, from) ? [stepTo(board, from, above)] : jump(board, from, 2, 0, 1);
}

function goDown(board: Board, from: Position): Attempt {
  const below = from.at + board.width;
  if (isShut(board, from, below)) return 'There is no way down here.';
  return board.tiles[below] === 'ladder' ? climb(board, from, board.width) : [stepTo(board, from, below)];
}

/** The rules of a click, for the mode and the solver alike. The given position is never changed. */
export function attempt(board: Board, from: Position, move: Move): Attempt {
  const side = move.endsWith('left') ? -1 : 1;
  switch (move) {
    case 'left':
    case 'right': {
      const spot = beside(board, from.at, side);
      return isShut(board, from, spot) ? whyShut(board, spot) : [stepTo(board, from, spot)];
    }
    case 'run-left':
    case 'run-right':
      return run(board, from, side);
    case 'jump-left':
    case 'jump-right':
      return jump(board, from, 2, 2, side);
    case 'leap-left':
    case 'leap-right':
      return jump(board, from, 1, 3, side);
    case 'shoot-left':
    case 'shoot-right':
      return isArmed(board, from) ? [new Action(board, from).shoot(side).finish()] : 'You have no weapon.';
    case 'up':
      return goUp(board, from);
    case 'down':
      return goDown(board, from);
    case 'wait':
      return [new Action(board, from).finish()];
  }
}

/** How a click would end, or nothing if it cannot be made. */
export function outcomeOf(board: Board, position: Position, move: Move): Action | undefined {
  const result = attempt(board, position, move);
  return typeof result === 'string' ? undefined : lastOf(result);
}
