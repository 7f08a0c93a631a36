import type { ArcadeLevel, Pickup } from './level.ts';
import { type ArcadeState, emit } from './state.ts';
import { type Point, TILE } from './units.ts';

/** Pickups reach further than they are drawn. */
const PICKUP_REACH = 860;
const EXIT_REACH = 700;
const CHECKPOINT_HEIGHT = 4 * TILE;

function isWithin(hero: Point, { x, y }: Point, reach: number): boolean {
  return Math.abs(hero.x - x) <= reach && Math.abs(hero.y - y) <= reach;
}

function take(level: ArcadeLevel, state: ArcadeState, index: number): void {
  const pickup = level.pickups[index] as Pickup;
  state.taken = state.taken.with(index, true);
  if (pickup.kind === 'point') state.points++;
  else if (pickup.kind === 'weapon') state.hero.isArmed = true;
  else state.hasSecret = true;
  emit(state, pickup.kind, pickup);
  const gathered = state.taken.filter(Boolean).length - Number(state.hasSecret);
  if (state.isGateOpen || gathered < level.required) return;
  state.isGateOpen = true;
  emit(state, 'gateOpen', pickup);
}

export function gather(level: ArcadeLevel, state: ArcadeState): void {
  const { hero } = state;
  const { pickups, checkpoints } = level;
  for (let index = 0; index < pickups.length; index++) {
    if (!state.taken[index] && isWithin(hero, pickups[index] as Pickup, PICKUP_REACH))
      take(level, state, index);
  }
  for (let index = 0; index < checkpoints.length; index++) {
    const flag = checkpoints[index] as Point;
    const above = flag.y - hero.y;
    if (index === state.checkpoint || Math.abs(hero.x - flag.x) > EXIT_REACH) continue;
    if (above < 0 || above > CHECKPOINT_HEIGHT) continue;
    state.checkpoint = index;
    emit(state, 'checkpoint', flag);
  }
}

export function tryExit({ exit }: ArcadeLevel, state: ArcadeState): void {
  if (!state.isExitOpen && state.isGateOpen && (!state.boss || state.boss.mode === 'beaten')) {
    state.isExitOpen = true;
    emit(state, 'exitOpen', exit);
  }
  const isAtExit = isWithin(state.hero, exit, EXIT_REACH);
  if (isAtExit && state.isExitOpen) {
    state.outcome = 'won';
    emit(state, 'won', exit);
  } else if (isAtExit && !state.isAtExit) {
    emit(state, 'exitShut', exit);
  }
  state.isAtExit = isAtExit;
}
