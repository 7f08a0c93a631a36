/** Logs carry it. Raise it with any change that would make an old log play differently. */
export const RULES_VERSION = 1;

export const TICKS_PER_SECOND = 60;
/** Lengths are whole numbers of units, and speeds are units a tick. `y` grows downwards. */
export const TILE = 1024;
export const HALF_TILE = TILE / 2;

export const LIVES = 3;
export const MAX_LIVES = 9;
export const MAX_TICKS = 20 * 60 * TICKS_PER_SECOND;
/** With assist, the page runs this many ticks a second. */
export const ASSIST_TICKS_PER_SECOND = 45;

/** The keys held during a tick, as a sum of `KEY`s. */
export type Keys = number;
export const KEY = { left: 1, right: 2, up: 4, down: 8, shoot: 16 } as const;
export const ALL_KEYS = 31;

export type Side = -1 | 1;

/** Every position is the middle of a thing's bottom edge: its feet. */
export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** The column or row that holds a coordinate. */
export function tileOf(units: number): number {
  return units >> 10;
}

/** Where something stands that is in this tile. */
export function feetAt(column: number, row: number): Point {
  return { x: column * TILE + HALF_TILE, y: (row + 1) * TILE };
}

/** Whole-number division, towards zero. */
export function divide(amount: number, by: number): number {
  return (amount / by) | 0;
}

export function approach(value: number, target: number, step: number): number {
  return value < target ? Math.min(value + step, target) : Math.max(value - step, target);
}

export function sideOf(offset: number): Side {
  return offset < 0 ? -1 : 1;
}

export function opposite(side: Side): Side {
  return side < 0 ? 1 : -1;
}

export function overlaps(box: Box, x: number, y: number, width: number, height: number): boolean {
  return Math.abs(box.x - x) * 2 < box.width + width && box.y > y - height && box.y - box.height < y;
}
