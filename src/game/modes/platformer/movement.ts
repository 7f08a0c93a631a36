import { actorAt, markAt } from './actors.ts';
import { isArmed, isGateOpen, isShut, type Layout, type Position, pickupAt } from './layout.ts';
import { Motion } from './motion.ts';
import { beside, hasFloor, type Side, type Spot } from './tiles.ts';

/** Of equally short solutions the solver tends to give the one that comes first here. */
export const PAD_MOVES = [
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
export type PadMove = (typeof PAD_MOVES)[number];

const MOST_STEPS = 5;
const WALL = 'There is a wall in the way.';

/** What one click does: a motion, or one for each step of a run or a climb. Or why it cannot be done. */
export type MoveResult = Motion[] | string;

export function lastOf(motions: Motion[]): Motion {
  return motions[motions.length - 1] as Motion;
}

function stepTo(layout: Layout, from: Position, spot: Spot): Motion {
  const motion = new Motion(layout, from);
  motion.enter(spot);
  return motion.finish();
}

function whyShut(layout: Layout, spot: Spot): string {
  return layout.tiles[spot] === 'gate' ? 'The gate is shut until you have gathered everything.' : WALL;
}

function isWorthStopping(layout: Layout, position: Position, side: Side): boolean {
  const { at } = position;
  const { tiles, width } = layout;
  if (tiles[at] === 'checkpoint' || tiles[at] === 'ladder' || tiles[at + width] === 'ladder') return true;
  if (pickupAt(layout, position, at - width) || pickupAt(layout, position, at - 2 * width)) return true;
  for (let spot = at, ahead = 0; ahead <= 2 && spot >= 0; ahead++, spot = beside(layout, spot, side)) {
    if (actorAt(layout, position, spot) || markAt(layout, position, spot)) return true;
  }
  return false;
}

function endsRepeat(from: Position, step: Motion): boolean {
  return step.isOver || step.foundSecret || step.position.taken !== from.taken;
}

function run(layout: Layout, start: Position, side: Side): MoveResult {
  const steps: Motion[] = [];
  for (let from = start; steps.length < MOST_STEPS; from = lastOf(steps).position) {
    const spot = beside(layout, from.at, side);
    if (isShut(layout, from, spot)) return steps.length > 0 ? steps : whyShut(layout, spot);
    const step = stepTo(layout, from, spot);
    if (step.harm || step.trail.length > 1)
      return steps.length > 0 ? steps : 'A run never goes over an edge or into harm.';
    steps.push(step);
    if (endsRepeat(from, step) || isWorthStopping(layout, step.position, side)) break;
  }
  return steps;
}

function isAtFloor(layout: Layout, position: Position): boolean {
  const { at } = position;
  return [at, beside(layout, at, -1), beside(layout, at, 1)].some(
    (spot) => !isShut(layout, position, spot) && hasFloor(layout, spot, isGateOpen(layout, position)),
  );
}

function climb(layout: Layout, start: Position, rung: number): MoveResult {
  const steps: Motion[] = [];
  for (let from = start; steps.length < MOST_STEPS; from = lastOf(steps).position) {
    if (isShut(layout, from, from.at + rung)) break;
    const step = stepTo(layout, from, from.at + rung);
    if (steps.length > 0 && (step.harm || step.trail.length > 1)) break;
    steps.push(step);
    const isOnLadder = layout.tiles[step.position.at] === 'ladder';
    if (endsRepeat(from, step) || !isOnLadder || isAtFloor(layout, step.position)) break;
  }
  return steps;
}

function isUnderWater({ wet, width }: Layout, { at }: Position): boolean {
  return Boolean(wet[at] && wet[at - width]);
}

function jump(layout: Layout, from: Position, up: number, forward: number, side: Side): MoveResult {
  if (isUnderWater(layout, from)) return 'You cannot jump under water.';
  if (isShut(layout, from, from.at - layout.width)) return 'There is no room above you.';
  return [new Motion(layout, from).jump(up, forward, side).finish()];
}

function goUp(layout: Layout, from: Position): MoveResult {
  const above = from.at - layout.width;
  if (isShut(layout, from, above)) return 'There is no room above you.';
  if (layout.tiles[from.at] === 'ladder') return climb(layout, from, -layout.width);
  return isUnderWater(layout, from) ? [stepTo(layout, from, above)] : jump(layout, from, 2, 0, 1);
}

function goDown(layout: Layout, from: Position): MoveResult {
  const below = from.at + layout.width;
  if (isShut(layout, from, below)) return 'There is no way down here.';
  return layout.tiles[below] === 'ladder' ? climb(layout, from, layout.width) : [stepTo(layout, from, below)];
}

/** The rules of a click, for the mode and the solver alike. The given position is never changed. */
export function tryMove(layout: Layout, from: Position, move: PadMove): MoveResult {
  const side = move.endsWith('left') ? -1 : 1;
  switch (move) {
    case 'left':
    case 'right': {
      const spot = beside(layout, from.at, side);
      return isShut(layout, from, spot) ? whyShut(layout, spot) : [stepTo(layout, from, spot)];
    }
    case 'run-left':
    case 'run-right':
      return run(layout, from, side);
    case 'jump-left':
    case 'jump-right':
      return jump(layout, from, 2, 2, side);
    case 'leap-left':
    case 'leap-right':
      return jump(layout, from, 1, 3, side);
    case 'shoot-left':
    case 'shoot-right':
      return isArmed(layout, from) ? [new Motion(layout, from).shoot(side).finish()] : 'You have no weapon.';
    case 'up':
      return goUp(layout, from);
    case 'down':
      return goDown(layout, from);
    case 'wait':
      return [new Motion(layout, from).wait().finish()];
  }
}

/** How a click would end, or nothing if it cannot be made. */
export function outcomeOf(layout: Layout, position: Position, move: PadMove): Motion | undefined {
  const result = tryMove(layout, position, move);
  return typeof result === 'string' ? undefined : lastOf(result);
}
