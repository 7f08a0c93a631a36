import type { ArcadeLevel, RivalStop } from './level.ts';
import type { ArcadeState } from './state.ts';
import { divide, sideOf, TILE } from './units.ts';

const JUMP_HEIGHT = 2 * TILE;

/** Moves the rival, if there is one, and gives whether it has finished. */
export function moveRival({ rival }: ArcadeLevel, state: ArcadeState): boolean {
  if (!rival) return false;
  const time = state.isAssisted ? state.clock >> 1 : state.clock;
  const next = rival.route.findIndex(({ tick }) => tick > time);
  if (next < 0) return true;
  const [from, to] = [rival.route[next - 1] as RivalStop, rival.route[next] as RivalStop];
  const [age, ticks] = [time - from.tick, to.tick - from.tick];
  const arc = to.isJump ? divide(4 * JUMP_HEIGHT * age * (ticks - age), ticks * ticks) : 0;
  state.rival = {
    x: from.x + divide((to.x - from.x) * age, ticks),
    y: from.y + divide((to.y - from.y) * age, ticks) - arc,
    facing: sideOf(to.x - from.x),
  };
  return false;
}
