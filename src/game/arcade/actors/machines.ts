import type { ArcadeLevel, Spawn } from '../level.ts';
import { type Actor, type ActorMode, type ArcadeState, emit } from '../state.ts';
import { divide, sideOf, TILE, tileOf } from '../units.ts';
import { enter, launch } from './create.ts';

const MOVER_SPEED = 52;
const MOVER_PAUSE = 30;
const WARNING = 36;
const TURRET_COLUMNS = 14;
const BOLT_SPEED = 104;
export const BARREL_SPEED = 80;
export const FUSE = 54;
const BLAST_TICKS = 14;
const BOMB_RETURNS = 180;

/** Machines go by the clock alone, so they keep in step however late the hero comes near. */
export function moveMover(_: ArcadeLevel, { clock }: ArcadeState, actor: Actor, home?: Spawn): void {
  if (!home) return;
  const { from, to } = home;
  const length = to.x - from.x + to.y - from.y;
  const leg = divide(length, MOVER_SPEED) + MOVER_PAUSE;
  const headStart = divide(home.x - from.x + home.y - from.y, MOVER_SPEED);
  const time = (clock + headStart) % (2 * leg);
  const travelled = Math.min((time % leg) * MOVER_SPEED, length);
  const along = time < leg ? travelled : length - travelled;
  actor.vx = (from.x === to.x ? from.x : from.x + along) - actor.x;
  actor.vy = (from.x === to.x ? from.y + along : from.y) - actor.y;
  actor.x += actor.vx;
  actor.y += actor.vy;
}

function ticksLeft(time: number, period: number): number {
  return period - 1 - (((time % period) + period) % period);
}

export function moveJet({ timing }: ArcadeLevel, state: ArcadeState, actor: Actor): void {
  const left = ticksLeft(state.clock - tileOf(actor.x) * timing.stagger, timing.jet);
  const flame = divide(timing.jet, 3);
  const [mode, endsAt]: [ActorMode, number] =
    left < flame ? ['attack', 0] : left < flame + WARNING ? ['windUp', flame] : ['idle', flame + WARNING];
  enter(state, actor, mode, left - endsAt);
}

/** Winds up before the end of each period, and gives whether this is the tick to fire. */
function fires(state: ArcadeState, actor: Actor, period: number, isWanted: boolean): boolean {
  const left = ticksLeft(state.clock, period);
  if (left === WARNING && isWanted) enter(state, actor, 'windUp', WARNING);
  if (left > 0 || actor.mode !== 'windUp') return false;
  enter(state, actor, 'idle');
  emit(state, 'attack', actor);
  return true;
}

export function moveTurret({ timing }: ArcadeLevel, state: ArcadeState, actor: Actor): void {
  const offset = state.hero.x - actor.x;
  if (actor.mode === 'idle') actor.facing = sideOf(offset);
  if (!fires(state, actor, timing.turret, Math.abs(offset) <= TURRET_COLUMNS * TILE)) return;
  const muzzle = { x: actor.x + actor.facing * 640, y: actor.y - 300 };
  launch(state, 'bolt', muzzle, actor.facing * BOLT_SPEED, 0, divide(TURRET_COLUMNS * TILE, BOLT_SPEED));
}

export function moveChute({ timing }: ArcadeLevel, state: ArcadeState, actor: Actor): void {
  if (fires(state, actor, timing.barrel, true))
    launch(state, 'barrel', { x: actor.x + actor.facing * TILE, y: actor.y }, actor.facing * BARREL_SPEED);
}

export function moveBomb(_: ArcadeLevel, state: ArcadeState, actor: Actor, home?: Spawn): void {
  const { hero } = state;
  if (actor.mode === 'idle') {
    const isNear = Math.abs(hero.x - actor.x) <= 2 * TILE && Math.abs(hero.y - actor.y) <= 2 * TILE;
    if (isNear) enter(state, actor, 'windUp', FUSE);
  } else if (actor.timer === 0 && actor.mode === 'spent') {
    enter(state, actor, 'idle');
  } else if (actor.timer === 0) {
    launch(state, 'blast', { x: actor.x, y: actor.y + 1.5 * TILE }, 0, 0, BLAST_TICKS).mode = 'attack';
    emit(state, 'blast', actor);
    enter(state, actor, 'spent', BOMB_RETURNS);
    actor.isGone = !home;
  }
}
