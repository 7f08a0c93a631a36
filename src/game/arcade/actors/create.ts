import type { Actor, ActorKind, ActorMode, ArcadeState } from '../state.ts';
import { emit } from '../state.ts';
import { divide, type Point, type Side, sideOf, TILE } from '../units.ts';

/** No attack comes with less warning than this: 0.4 seconds. */
export const WIND_UP = 24;

const SIZES: Record<ActorKind, [width: number, height: number]> = {
  monster: [800, 800],
  seaLion: [1000, 760],
  flyer: [760, 640],
  shark: [1500, 700],
  bomb: [700, 700],
  turret: [TILE, TILE],
  chute: [TILE, TILE],
  jet: [700, 4 * TILE],
  mover: [3 * TILE, 384],
  barrel: [760, 760],
  shot: [360, 360],
  bolt: [400, 400],
  lob: [480, 480],
  wave: [560, 600],
  strike: [TILE, TILE],
  blast: [4 * TILE, 4 * TILE],
};

export function createActor(id: number, kind: ActorKind, { x, y }: Point, facing: Side): Actor {
  const [width, height] = SIZES[kind];
  return { id, kind, x, y, width, height, vx: 0, vy: 0, facing, mode: 'idle', timer: 0, isGone: false };
}

/** Adds an actor that is not on the map. One that flies lasts for `ticks`. */
export function launch(state: ArcadeState, kind: ActorKind, at: Point, vx = 0, vy = 0, ticks = 0): Actor {
  const actor = createActor(state.nextId++, kind, at, sideOf(vx));
  actor.vx = vx;
  actor.vy = vy;
  actor.timer = ticks;
  state.actors.push(actor);
  return actor;
}

export function enter(state: ArcadeState, actor: Actor, mode: ActorMode, ticks = 0): void {
  if (mode !== actor.mode && (mode === 'windUp' || mode === 'attack')) emit(state, mode, actor);
  actor.mode = mode;
  actor.timer = ticks;
}

/** Within 4% of the true distance, and with no square root, which engines need not round alike. */
export function distance(from: Point, to: Point): number {
  const across = Math.abs(to.x - from.x);
  const down = Math.abs(to.y - from.y);
  return divide(Math.max(across, down) * 123 + Math.min(across, down) * 51, 128);
}

export function velocityTowards(from: Point, to: Point, speed: number): Point {
  const length = distance(from, to);
  if (length === 0) return { x: 0, y: speed };
  return { x: divide((to.x - from.x) * speed, length), y: divide((to.y - from.y) * speed, length) };
}
