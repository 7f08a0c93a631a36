import { type ArcadeLevel, CELL } from '../level.ts';
import { GRAVITY, MAX_FALL } from '../movement.ts';
import { type Actor, type ArcadeState, emit } from '../state.ts';
import { cellOf, drop, isWallAt } from '../terrain.ts';
import { approach, KEY, type Keys, opposite, overlaps } from '../units.ts';
import { enter, launch } from './create.ts';
import { BARREL_SPEED, FUSE } from './machines.ts';

const SHOT_SPEED = 288;
const SHOT_TICKS = 30;
const RELOAD_TICKS = 15;
const KILL_FREEZE = 3;
export const LOB_GRAVITY = 8;
const STRIKE_TICKS = 18;
/** A barrel that lands this fast has fallen two tiles or more. */
const TURNING_FALL = 280;

export function shoot(state: ArcadeState, keys: Keys): void {
  const { hero } = state;
  if (hero.reload > 0) hero.reload--;
  if (!(keys & KEY.shoot) || !hero.isArmed || hero.reload > 0) return;
  hero.reload = RELOAD_TICKS;
  const muzzle = { x: hero.x + hero.facing * 200, y: hero.y - 300 };
  emit(state, 'shoot', launch(state, 'shot', muzzle, hero.facing * SHOT_SPEED, 0, SHOT_TICKS));
}

/** Bolts, lobs and waves. During a wind-up they hang where they are. */
export function moveMissile(level: ArcadeLevel, state: ArcadeState, actor: Actor): void {
  if (actor.mode === 'windUp') {
    if (actor.timer === 0) enter(state, actor, 'attack', 180);
    return;
  }
  if (actor.kind === 'lob') actor.vy += LOB_GRAVITY;
  actor.x += actor.vx;
  actor.y += actor.vy;
  actor.isGone = actor.timer === 0 || isWallAt(level, state, actor.x, actor.y - actor.height / 2);
}

/** Gives whether the actor stopped the shot. */
function takeShot(level: ArcadeLevel, state: ArcadeState, target: Actor): boolean {
  if (target.kind === 'monster' || target.kind === 'flyer') {
    target.isGone = true;
    if (target.id < level.spawns.length) state.killed = [...state.killed, target.id];
    state.freeze = KILL_FREEZE;
    emit(state, 'kill', target);
    return true;
  }
  if (target.kind === 'bomb' && target.mode === 'idle') {
    enter(state, target, 'windUp', FUSE);
    return true;
  }
  const isProof = target.kind === 'seaLion' || target.kind === 'shark' || target.kind === 'barrel';
  if (isProof) emit(state, 'blocked', target);
  return isProof;
}

export function moveShot(level: ArcadeLevel, state: ArcadeState, shot: Actor): void {
  moveMissile(level, state, shot);
  if (shot.isGone && shot.timer > 0) emit(state, 'blocked', shot);
  for (const target of state.actors) {
    if (shot.isGone) return;
    if (!target.isGone && overlaps(target, shot.x, shot.y, shot.width, shot.height))
      shot.isGone = takeShot(level, state, target);
  }
}

export function moveBarrel(level: ArcadeLevel, state: ArcadeState, actor: Actor): void {
  actor.vy = approach(actor.vy, MAX_FALL, GRAVITY);
  if (drop(level, state, actor, actor.width, actor.vy)) {
    if (actor.vy >= TURNING_FALL) actor.facing = opposite(actor.facing);
    actor.vy = 0;
  }
  actor.vx = actor.vy === 0 ? actor.facing * BARREL_SPEED : 0;
  actor.x += actor.vx;
  const meetsWall =
    actor.vx !== 0 && isWallAt(level, state, actor.x + (actor.facing * actor.width) / 2, actor.y - 1);
  actor.isGone = meetsWall || (cellOf(level, actor.x, actor.y - actor.height) & CELL.deadly) !== 0;
}

/** Strikes and blasts. */
export function moveArea(_: ArcadeLevel, state: ArcadeState, actor: Actor): void {
  if (actor.timer > 0) return;
  if (actor.mode === 'windUp') enter(state, actor, 'attack', STRIKE_TICKS);
  else actor.isGone = true;
}
