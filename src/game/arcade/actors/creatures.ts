import { type ArcadeLevel, CELL, type Spawn } from '../level.ts';
import { GRAVITY, MAX_FALL } from '../movement.ts';
import type { Actor, ArcadeState } from '../state.ts';
import { cellOf, drop, floorBits, isWallAt } from '../terrain.ts';
import { approach, opposite, sideOf, TILE, tileOf } from '../units.ts';
import { enter, velocityTowards, WIND_UP } from './create.ts';

const PATROL = 34;
const CHASE = 84;
const CHARGE = 132;
const CHARGE_TICKS = 50;
const SWOOP = 112;
const SWOOP_TICKS = 54;
const RETURN = 44;
const RECOVER_TICKS = 60;

function sees({ hero }: ArcadeState, actor: Actor, columns: number, rows: number): boolean {
  return Math.abs(hero.x - actor.x) <= columns * TILE && Math.abs(hero.y - actor.y) <= rows * TILE;
}

function notice(state: ArcadeState, actor: Actor, ticks: number): void {
  actor.facing = sideOf(state.hero.x - actor.x);
  actor.vx = actor.vy = 0;
  enter(state, actor, 'windUp', ticks);
}

function isWet(level: ArcadeLevel, x: number, { y, height }: Actor): boolean {
  return (cellOf(level, x, y - height / 2) & CELL.water) !== 0;
}

function fall(level: ArcadeLevel, state: ArcadeState, actor: Actor): void {
  actor.vy = approach(actor.vy, MAX_FALL, GRAVITY);
  if (drop(level, state, actor, actor.width, actor.vy)) actor.vy = 0;
}

/** Steps ahead, unless that would take it into a wall or off its ledge. */
function walk(level: ArcadeLevel, state: ArcadeState, actor: Actor, speed: number): boolean {
  const ahead = actor.x + actor.facing * (speed + actor.width / 2);
  const isBlocked =
    isWallAt(level, state, ahead, actor.y - 1) || cellOf(level, ahead, actor.y - 1) & CELL.deadly;
  const canGo =
    !isBlocked && (isWet(level, ahead, actor) || floorBits(level, state, ahead, 2, tileOf(actor.y)) !== 0);
  actor.vx = canGo ? actor.facing * speed : 0;
  actor.x += actor.vx;
  return canGo;
}

function turnAtEnds(actor: Actor, home: Spawn | undefined): void {
  if (home && actor.x <= home.from.x) actor.facing = 1;
  else if (home && actor.x >= home.to.x) actor.facing = -1;
}

/** Monsters and sea lions. One that a boss summoned has no home. */
export function moveWalker(level: ArcadeLevel, state: ArcadeState, actor: Actor, home?: Spawn): void {
  if (!isWet(level, actor.x, actor)) fall(level, state, actor);
  if (actor.vy !== 0) return;
  if (actor.mode === 'idle') {
    turnAtEnds(actor, home);
    if (!walk(level, state, actor, PATROL)) actor.facing = opposite(actor.facing);
    if (sees(state, actor, 6, 1)) notice(state, actor, WIND_UP);
  } else if (actor.mode !== 'attack') {
    if (actor.timer === 0) enter(state, actor, actor.mode === 'windUp' ? 'attack' : 'idle', CHARGE_TICKS);
  } else if (actor.kind === 'seaLion') {
    if (!walk(level, state, actor, CHARGE) || actor.timer === 0)
      enter(state, actor, 'recover', RECOVER_TICKS);
  } else {
    // It overruns by a tile before it turns, so a jump over it gains some ground.
    if (Math.abs(state.hero.x - actor.x) > TILE) actor.facing = sideOf(state.hero.x - actor.x);
    walk(level, state, actor, CHASE);
    if (!sees(state, actor, 8, 4)) enter(state, actor, 'idle');
  }
}

/** Moves by its speed on each axis where there is room: a shark needs water, and a flyer only no wall. */
function drift(level: ArcadeLevel, state: ArcadeState, actor: Actor): boolean {
  const hasRoom = (x: number, y: number): boolean =>
    actor.kind === 'shark' ? (cellOf(level, x, y) & CELL.water) !== 0 : !isWallAt(level, state, x, y);
  const middle = actor.y - actor.height / 2;
  if (hasRoom(actor.x, middle + actor.vy + (sideOf(actor.vy) * actor.height) / 2)) actor.y += actor.vy;
  const canGo = hasRoom(
    actor.x + actor.vx + (sideOf(actor.vx) * actor.width) / 2,
    actor.y - actor.height / 2,
  );
  if (canGo) actor.x += actor.vx;
  return canGo;
}

/** Flyers and sharks. */
export function moveSwooper(level: ArcadeLevel, state: ArcadeState, actor: Actor, home?: Spawn): void {
  const isShark = actor.kind === 'shark';
  if (actor.mode === 'idle' || actor.mode === 'recover') {
    turnAtEnds(actor, home);
    actor.vx = actor.facing * PATROL;
    actor.vy = home ? approach(actor.y, home.y, RETURN) - actor.y : 0;
    if (!drift(level, state, actor)) actor.facing = opposite(actor.facing);
    const isPrey = isShark
      ? state.hero.pose === 'swim' && sees(state, actor, 6, 3)
      : sees(state, actor, 5, 5);
    if (actor.timer === 0) actor.mode = 'idle';
    if (actor.mode === 'idle' && isPrey) notice(state, actor, WIND_UP + 12);
  } else if (actor.mode === 'attack') {
    drift(level, state, actor);
    if (actor.timer === 0) enter(state, actor, 'recover', 2 * RECOVER_TICKS);
  } else if (actor.timer === 0) {
    const { x, y } = velocityTowards(actor, state.hero, SWOOP);
    actor.vx = x;
    actor.vy = y;
    actor.facing = sideOf(x);
    enter(state, actor, 'attack', SWOOP_TICKS);
  }
}
