import { type ArcadeLevel, CELL } from '../level.ts';
import { GRAVITY } from '../movement.ts';
import { HERO_WIDTH, type Hero } from '../state.ts';
import { cellAt, wallBits } from '../terrain.ts';
import { type Point, TILE, tileOf } from '../units.ts';

export const FAR = 1_000_000;
/** The cost of running one tile. */
export const STEP = 4;

/**
 * A node is a tile and a stage of a jump: held, then 1 to 6 tiles left to rise, two tiles of level flight, and
 * three of falling. It flatters the hero a little, so that no real way is missing from it.
 */
const HELD = 0;
const JUMP_RISE = 3;
const SPRING_RISE = 6;
const LEVEL = 7;
const FALLING = 9;
const STAGES = 12;

/** The cost from each node to a goal. */
export type Field = Int32Array;

export interface TileGraph {
  level: ArcadeLevel;
  /** Numbers the nodes that the hero can reach from the start. */
  ids: Int32Array;
  /** For each of those, the nodes that lead to it and their costs, in pairs. */
  sources: number[][];
}

function nodeAt({ width }: ArcadeLevel, column: number, row: number, stage: number): number {
  return (row * width + column) * STAGES + stage;
}

/** The tiles in which a moving platform can carry the hero. */
function trackTiles({ spawns, width }: ArcadeLevel): Set<number> {
  const tiles = new Set<number>();
  for (const { from, to } of spawns.filter(({ kind }) => kind === 'mover')) {
    for (let row = tileOf(from.y) - 1; row < tileOf(to.y); row++)
      for (let column = tileOf(from.x) - 1; column <= tileOf(to.x) + 1; column++)
        tiles.add(row * width + column);
  }
  return tiles;
}

type Visit = (column: number, row: number, stage: number, cost: number) => void;

function movesIn(level: ArcadeLevel, isGateOpen: boolean): (node: number, visit: Visit) => void {
  const walls = wallBits(isGateOpen);
  const track = trackTiles(level);
  const isOpen = (column: number, row: number): boolean =>
    row < level.height && !(cellAt(level, column, row) & (walls | CELL.deadly));
  return (node, visit) => {
    const [tile, stage] = [Math.floor(node / STAGES), node % STAGES];
    const [column, row] = [tile % level.width, Math.floor(tile / level.width)];
    const cell = cellAt(level, column, row);
    const isFirm =
      cell & (CELL.ladder | CELL.water) || cellAt(level, column, row + 1) & (walls | CELL.platform);
    const slowness = cell & CELL.water ? 2 : 0;
    const go = (across: number, down: number, next: number, cost: number): void => {
      if (isOpen(column + across, row + down) && (isOpen(column + across, row) || isOpen(column, row + down)))
        visit(column + across, row + down, next, cost + slowness);
    };
    if (cell & CELL.spring) visit(column, row, SPRING_RISE, 0);
    if (stage === HELD) {
      visit(column, row, JUMP_RISE, 2);
      go(0, 1, FALLING, STEP);
      for (const side of [-1, 1]) go(side, 0, LEVEL + 1, STEP);
      return;
    }
    // A track holds the hero only while its platform is there, so truly standing on it must count as a gain.
    if (isFirm || track.has(tile)) visit(column, row, HELD, isFirm ? 0 : STEP);
    if (stage < FALLING) visit(column, row, Math.max(stage + 1, LEVEL), 0);
    for (const side of [-1, 0, 1]) {
      const cost = STEP - 1 + Math.abs(side);
      if (stage < LEVEL) go(side, -1, stage === 1 ? LEVEL : stage - 1, cost);
      else if (stage < FALLING && side !== 0) go(side, 0, stage + 1, stage === LEVEL ? STEP : STEP + 2);
      else if (stage >= FALLING && stage < STAGES - 1) go(side, 1, stage + 1, cost);
      else if (stage === STAGES - 1 && side === 0) go(0, 1, FALLING + 1, cost);
    }
  };
}

export function tileGraph(level: ArcadeLevel, isGateOpen: boolean): TileGraph {
  const moves = movesIn(level, isGateOpen);
  const ids = new Int32Array(level.cells.length * STAGES).fill(-1);
  const nodes = [nodeAt(level, tileOf(level.start.x), tileOf(level.start.y - 1), HELD)];
  const sources: number[][] = [[]];
  ids[nodes[0] as number] = 0;
  for (const [id, node] of nodes.entries()) {
    moves(node, (column, row, stage, cost) => {
      const next = nodeAt(level, column, row, stage);
      if (ids[next] === -1) {
        ids[next] = nodes.push(next) - 1;
        sources.push([]);
      }
      sources[ids[next] as number]?.push(id, cost);
    });
  }
  return { level, ids, sources };
}

function idsAt({ level, ids }: TileGraph, { x, y }: Point): number[] {
  const first = nodeAt(level, tileOf(x), tileOf(y - 1), 0);
  return first < 0 ? [] : [...ids.subarray(first, first + STAGES)].filter((id) => id >= 0);
}

/** The hero reaches a goal from its own tile, or at a stretch from the one below. */
export function fieldTo(graph: TileGraph, goals: Point[]): Field {
  const field = new Int32Array(graph.sources.length).fill(FAR);
  const byCost: number[][] = [];
  const offer = (id: number, cost: number): void => {
    if (cost >= (field[id] as number)) return;
    field[id] = cost;
    byCost[cost] ??= [];
    byCost[cost].push(id);
  };
  for (const { x, y } of goals) {
    for (const id of idsAt(graph, { x, y })) offer(id, 0);
    const isWallBelow = cellAt(graph.level, tileOf(x), tileOf(y)) & CELL.solid;
    for (const id of isWallBelow ? [] : idsAt(graph, { x, y: y + TILE })) offer(id, 3 * STEP);
  }
  for (let cost = 0; cost < byCost.length; cost++) {
    for (const id of byCost[cost] ?? []) {
      const sources = field[id] === cost ? (graph.sources[id] as number[]) : [];
      for (let index = 0; index < sources.length; index += 2)
        offer(sources[index] as number, cost + (sources[index + 1] as number));
    }
  }
  return field;
}

export function costFromPlace(graph: TileGraph, field: Field, { x, y }: Point): number {
  const ids = [...idsAt(graph, { x, y }), ...idsAt(graph, { x, y: y + TILE })];
  return Math.min(FAR, ...ids.map((id) => field[id] as number));
}

function stageOf({ isGrounded, pose, vy, lift, springLift }: Hero): number {
  if (isGrounded || pose === 'climb' || pose === 'swim') return HELD;
  if (vy > 0) return vy < 100 ? LEVEL + 1 : vy < 200 ? FALLING : FALLING + 1;
  const rise = tileOf(-vy * (lift + springLift) + (vy * vy) / (2 * GRAVITY) + 400);
  return rise === 0 ? LEVEL : Math.min(rise, SPRING_RISE);
}

export function costFromHero({ level, ids }: TileGraph, field: Field, hero: Hero): number {
  const row = tileOf(hero.y - 1);
  const costAt = (x: number, stage: number): number =>
    field[ids[nodeAt(level, tileOf(x), row, stage)] ?? -1] ?? FAR;
  let stage = stageOf(hero);
  if (stage === HELD) {
    const own = costAt(hero.x, HELD);
    if (own < FAR) return own;
    // The middle of the hero may be past the edge of the ledge.
    const edge = Math.min(costAt(hero.x - HERO_WIDTH / 2, HELD), costAt(hero.x + HERO_WIDTH / 2 - 1, HELD));
    return Math.min(edge, costAt(hero.x, JUMP_RISE - 1), costAt(hero.x, LEVEL + 1));
  }
  while (stage > 1 && stage < LEVEL && costAt(hero.x, stage) === FAR) stage--;
  const own = costAt(hero.x, stage);
  return own < FAR ? own : Math.min(costAt(hero.x, LEVEL + 1), costAt(hero.x, FALLING + 1));
}
