import type { TileKind } from './schema.ts';

/** A tile's number, counted along the rows from the top left. */
export type Spot = number;
export type Side = -1 | 1;

export interface TileMap {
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

export function tileMapOf(map: string[]): TileMap {
  const wet = map.flatMap(wetRow);
  const tiles = [...map.join('')].map((symbol, spot) => TILES[symbol] ?? (wet[spot] ? 'water' : 'air'));
  return { width: map[0]?.length ?? 0, height: map.length, tiles, wet };
}

export function columnOf({ width }: TileMap, spot: Spot): number {
  return spot % width;
}

export function rowOf({ width }: TileMap, spot: Spot): number {
  return Math.floor(spot / width);
}

/** The neighbour on that side, or a spot above the map, which is as solid as the side is. */
export function beside(tileMap: TileMap, spot: Spot, side: Side): Spot {
  const column = columnOf(tileMap, spot) + side;
  return column < 0 || column >= tileMap.width ? -1 : spot + side;
}

export function isWall({ tiles }: TileMap, spot: Spot, isGateOpen: boolean): boolean {
  const tile = tiles[spot];
  return spot < 0 || tile === 'solid' || tile === 'chute' || (tile === 'gate' && !isGateOpen);
}

export function hasFloor(tileMap: TileMap, spot: Spot, isGateOpen: boolean): boolean {
  const below = spot + tileMap.width;
  const tile = tileMap.tiles[below];
  const isLadderTop = tile === 'ladder' && tileMap.tiles[spot] !== 'ladder';
  return tile === 'platform' || isLadderTop || isWall(tileMap, below, isGateOpen);
}

export function isHeld(tileMap: TileMap, spot: Spot, isGateOpen: boolean): boolean {
  return tileMap.tiles[spot] === 'ladder' || tileMap.wet[spot] || hasFloor(tileMap, spot, isGateOpen);
}

export function isDeadly({ tiles }: TileMap, spot: Spot): boolean {
  return spot >= tiles.length || tiles[spot] === 'lava';
}
