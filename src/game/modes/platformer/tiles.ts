import type { TileKind } from './schema.ts';

/** A tile's number, counted along the rows from the top left. */
export type Spot = number;
export type Side = -1 | 1;

export interface Terrain {
  width: number;
  height: number;
  tiles: TileKind[];
  wet: boolean[];
}

const TILES: Record<string, TileKind> = {
  '#': 'solid',
  '=': 'platform',
  H: 'ladder',
  '~': 'water',
  '^': 'lava',
  '%': 'falseWall',
  '>': 'chute',
  '<': 'chute',
  F: 'checkpoint',
  o: 'point',
  w: 'weapon',
  '*': 'secret',
  G: 'gate',
  E: 'exit',
};

export const POSTS = '12345';
/** These stand in air, or in water if there is some beside them. */
const LETTERS = `@Fow*GEmlbs${POSTS}`;
export const SYMBOLS = `.${Object.keys(TILES).join('')}${LETTERS}`;

function wetRow(row: string): boolean[] {
  const symbols = [...row];
  const meetsWater = (x: number, side: Side): boolean =>
    symbols[x] === '~' || (LETTERS.includes(symbols[x] ?? '#') && meetsWater(x + side, side));
  return symbols.map((_, x) => meetsWater(x, -1) || meetsWater(x, 1));
}

export function terrainOf(map: string[]): Terrain {
  const wet = map.flatMap(wetRow);
  const tiles = [...map.join('')].map((symbol, spot) => TILES[symbol] ?? (wet[spot] ? 'water' : 'air'));
  return { width: map[0]?.length ?? 0, height: map.length, tiles, wet };
}

export function columnOf({ width }: Terrain, spot: Spot): number {
  return spot % width;
}

export function rowOf({ width }: Terrain, spot: Spot): number {
  return Math.floor(spot / width);
}

/** The neighbour on that side, or a spot above the map, which is as solid as the side is. */
export function beside(terrain: Terrain, spot: Spot, side: Side): Spot {
  const column = columnOf(terrain, spot) + side;
  return column < 0 || column >= terrain.width ? -1 : spot + side;
}

export function isWall({ tiles }: Terrain, spot: Spot, isGateOpen: boolean): boolean {
  const tile = tiles[spot];
  return spot < 0 || tile === 'solid' || tile === 'chute' || (tile === 'gate' && !isGateOpen);
}

export function hasFloor(terrain: Terrain, spot: Spot, isGateOpen: boolean): boolean {
  const below = spot + terrain.width;
  const tile = terrain.tiles[below];
  const isLadderTop = tile === 'ladder' && terrain.tiles[spot] !== 'ladder';
  return tile === 'platform' || isLadderTop || isWall(terrain, below, isGateOpen);
}

export function isHeld(terrain: Terrain, spot: Spot, isGateOpen: boolean): boolean {
  return terrain.tiles[spot] === 'ladder' || terrain.wet[spot] || hasFloor(terrain, spot, isGateOpen);
}

export function isDeadly({ tiles }: Terrain, spot: Spot): boolean {
  return spot >= tiles.length || tiles[spot] === 'lava';
}
