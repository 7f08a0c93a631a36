import type { ArcadeLevel } from './level.ts';
import type { ArcadeState } from './state.ts';
import { divide } from './units.ts';

const POINTS = { point: 20, kill: 10, secret: 300, win: 500, unharmed: 300, harm: 100, speed: 1000 };

/** It rests on this level's play alone, whatever lives the hero came with. */
export function scoreOf({ par }: ArcadeLevel, state: ArcadeState): number {
  const gathered =
    state.points * POINTS.point + state.killed.length * POINTS.kill + (state.hasSecret ? POINTS.secret : 0);
  if (state.outcome !== 'won') return gathered;
  const care = Math.max(0, POINTS.unharmed - state.harm * POINTS.harm);
  return gathered + POINTS.win + care + divide(POINTS.speed * par, par + state.tick);
}
