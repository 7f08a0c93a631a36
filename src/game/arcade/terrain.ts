import { type ArcadeLevel, CELL } from './level.ts';
import { type ArcadeState, CRUMBLE_FALLS } from './state.ts';
import { type Point, TILE, tileOf } from './units.ts';

/** The sides and the top of a map are solid, and below it is nothing. */
export function cellAt({ width, height, cells }: ArcadeLevel, column: number, row: number): number {
  if (column < 0 || column >= width || row < 0) return CELL.solid;
  return row < height ? (cells[row * width + column] as number) : 0;
}

export function cellOf(level: ArcadeLevel, x: number, y: number): number {
  return cellAt(level, tileOf(x), tileOf(y));
}

/** All the bits of the tiles that a box touches. */
export function cellsIn(level: ArcadeLevel, x: number, y: number, width: number, height: number): number {
  const half = width >> 1;
  let bits = 0;
  for (let row = tileOf(y - height); row <= tileOf(y - 1); row++) {
    for (let column = tileOf(x - half); column <= tileOf(x + half - 1); column++)
      bits |= cellAt(level, column, row);
  }
  return bits;
}

export function wallBits(isGateOpen: boolean): number {
  return isGateOpen ? CELL.solid : CELL.solid | CELL.gate;
}

export function isWallAt(level: ArcadeLevel, state: ArcadeState, x: number, y: number): boolean {
  return (cellOf(level, x, y) & wallBits(state.isGateOpen)) !== 0;
}

function hasCrumbled({ crumbles, clock }: ArcadeState, tile: number): boolean {
  return crumbles.some(({ spot, since }) => spot === tile && clock - since >= CRUMBLE_FALLS);
}

/** The bits of the tiles in this row that would carry a body. */
export function floorBits(
  level: ArcadeLevel,
  state: ArcadeState,
  x: number,
  width: number,
  row: number,
): number {
  const carries = wallBits(state.isGateOpen) | CELL.platform;
  let bits = 0;
  for (let column = tileOf(x - (width >> 1)); column <= tileOf(x + (width >> 1) - 1); column++) {
    const cell = cellAt(level, column, row);
    const isGone = cell & CELL.crumbling && hasCrumbled(state, row * level.width + column);
    if (cell & carries && !isGone) bits |= cell;
  }
  return bits;
}

/** Moves a body down by less than a tile, and gives the bits of the floor that stopped it, or 0. */
export function drop(level: ArcadeLevel, state: ArcadeState, body: Point, width: number, by: number): number {
  const row = tileOf(body.y + by);
  const floor = row * TILE >= body.y ? floorBits(level, state, body.x, width, row) : 0;
  body.y = floor ? row * TILE : body.y + by;
  return floor;
}
