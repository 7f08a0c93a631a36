import {
  type ArcadeLevel,
  type ArcadeTile,
  CELL,
  type Pickup,
  type Spawn,
  type SpawnKind,
} from '../level.ts';
import { feetAt, type Point, type Side, TILE } from '../units.ts';

const TILES: Record<string, [ArcadeTile, number]> = {
  '#': ['solid', CELL.solid],
  '=': ['platform', CELL.platform],
  H: ['ladder', CELL.ladder],
  '^': ['lava', CELL.deadly],
  x: ['spikes', CELL.deadly],
  '%': ['falseWall', 0],
  C: ['crumbling', CELL.platform | CELL.crumbling],
  S: ['spring', CELL.spring],
  '>': ['chute', CELL.solid],
  '<': ['chute', CELL.solid],
  T: ['turret', CELL.solid],
  J: ['jet', CELL.solid],
  '[': ['beltLeft', CELL.solid | CELL.pushesLeft],
  ']': ['beltRight', CELL.solid | CELL.pushesRight],
  '(': ['currentLeft', CELL.pushesLeft],
  ')': ['currentRight', CELL.pushesRight],
  G: ['gate', CELL.gate],
};
const PICKUPS: Record<string, Pickup['kind']> = { o: 'point', w: 'weapon', '*': 'secret' };
/** With the tiles that each patrols to either side. */
const SPAWNS: Record<string, [SpawnKind, number]> = {
  m: ['monster', 4],
  l: ['seaLion', 4],
  f: ['flyer', 4],
  s: ['shark', 6],
  b: ['bomb', 0],
  T: ['turret', 0],
  J: ['jet', 0],
  '>': ['chute', 0],
  '<': ['chute', 0],
  M: ['mover', 0],
};
export const POSTS = '123456789';
/** These stand in air, or in water if there is some beside them. */
const OBJECTS = `@FEow*mlfsbM-|HxCS=()G%${POSTS}`;
export const SYMBOLS = `.~${Object.keys(TILES).join('')}${OBJECTS}`;
/** A moving platform's top is the top of its tile. */
const MOVER_LIFT = TILE - 384;

export interface MapSymbol {
  symbol: string;
  column: number;
  row: number;
}

export function symbolsOf(map: string[]): MapSymbol[] {
  return map.flatMap((line, row) => [...line].map((symbol, column) => ({ symbol, column, row })));
}

function meetsWater(line: string, column: number, side: Side): boolean {
  const symbol = line[column] ?? '#';
  return symbol === '~' || (OBJECTS.includes(symbol) && meetsWater(line, column + side, side));
}

function tileOfSymbol(map: string[], { symbol, column, row }: MapSymbol): [ArcadeTile, number] {
  const line = map[row] as string;
  const isWet = meetsWater(line, column, -1) || meetsWater(line, column, 1);
  const [tile, bits] = TILES[symbol] ?? [isWet ? 'water' : 'air', 0];
  const isLadderTop = symbol === 'H' && map[row - 1]?.[column] !== 'H';
  return [tile, bits | (isWet ? CELL.water : 0) | (isLadderTop ? CELL.platform : 0)];
}

function trackEnd(map: string[], { column, row }: MapSymbol, side: Side): Point {
  let [x, y] = [column, row];
  while (map[row]?.[x + side] === '-') x += side;
  const isLevel = map[row]?.[column - 1] === '-' || map[row]?.[column + 1] === '-';
  while (!isLevel && map[y + side]?.[column] === '|') y += side;
  const end = feetAt(x, y);
  return { x: end.x, y: end.y - MOVER_LIFT };
}

function spawnsOf(map: string[], place: MapSymbol): Spawn[] {
  const { symbol, column, row } = place;
  const [kind, patrol = 0] = SPAWNS[symbol] ?? [];
  if (!kind) return [];
  const { x, y: floor } = feetAt(column, row);
  const y = floor - (kind === 'jet' ? TILE : kind === 'mover' ? MOVER_LIFT : 0);
  const end = (side: Side): Point =>
    kind === 'mover' ? trackEnd(map, place, side) : { x: x + side * patrol * TILE, y };
  return [{ kind, x, y, facing: symbol === '>' ? 1 : -1, from: end(-1), to: end(1) }];
}

type MapParts =
  'width' | 'height' | 'tiles' | 'cells' | 'start' | 'exit' | 'checkpoints' | 'pickups' | 'spawns';

/** Reads a map that the checks have vouched for. */
export function readMap(map: string[]): Pick<ArcadeLevel, MapParts> & { posts: Point[] } {
  const symbols = symbolsOf(map);
  const tiles = symbols.map((place) => tileOfSymbol(map, place));
  const objects = symbols.filter(({ symbol }) => !'.#~'.includes(symbol));
  const placesOf = (wanted: string): Point[] =>
    objects.filter(({ symbol }) => symbol === wanted).map(({ column, row }) => feetAt(column, row));
  return {
    width: map[0]?.length ?? 0,
    height: map.length,
    tiles: tiles.map(([tile]) => tile),
    cells: tiles.map(([, bits]) => bits),
    start: placesOf('@')[0] as Point,
    exit: placesOf('E')[0] as Point,
    checkpoints: placesOf('F'),
    pickups: Object.entries(PICKUPS).flatMap(([symbol, kind]) =>
      placesOf(symbol).map((at) => ({ ...at, kind })),
    ),
    spawns: objects.flatMap((place) => spawnsOf(map, place)),
    posts: [...POSTS].flatMap(placesOf),
  };
}
