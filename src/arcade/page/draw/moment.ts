import type { ArcadeLevel } from '../../../game/arcade/level.ts';
import type { ArcadeState } from '../../../game/arcade/state.ts';
import { type Point, TILE } from '../../../game/arcade/units.ts';

/** An instant between two ticks. */
export interface Moment {
  level: ArcadeLevel;
  previous: ArcadeState;
  state: ArcadeState;
  fraction: number;
  /** Since the level began. Every animation follows it, so all stand still in a pause. */
  seconds: number;
  reducedMotion: boolean;
}

/** Anything that goes farther in one tick has been put there, and must not be seen on the way. */
const LONGEST_STEP = TILE * 1.5;

export function inTiles({ x, y }: Point): Point {
  return { x: x / TILE, y: y / TILE };
}

/** Where something is at this moment, in tiles. */
export function between({ fraction }: Moment, from: Point | undefined, to: Point): Point {
  if (!from || Math.abs(to.x - from.x) + Math.abs(to.y - from.y) > LONGEST_STEP) return inTiles(to);
  return inTiles({ x: from.x + (to.x - from.x) * fraction, y: from.y + (to.y - from.y) * fraction });
}

/** Swings from -1 to 1, `rate` times a second. */
export function wave({ seconds }: Moment, rate: number, offset = 0): number {
  return Math.sin(seconds * rate * Math.PI * 2 + offset);
}

/** A wave for what only shakes or flickers, which reduced motion stills. */
export function tremble(moment: Moment, rate: number, offset = 0): number {
  return moment.reducedMotion ? 0 : wave(moment, rate, offset);
}
