import type { ArcadeLevel } from './level.ts';
import type { ArcadeState } from './state.ts';
import { TILE } from './units.ts';

const REACH = 5 * TILE;

export function signAt({ signs }: ArcadeLevel, { hero }: ArcadeState): string | undefined {
  return signs.findLast(({ x, y }) => Math.abs(x - hero.x) <= REACH && Math.abs(y - hero.y) <= REACH)?.text;
}
