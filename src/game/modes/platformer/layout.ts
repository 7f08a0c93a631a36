import { z } from 'zod';
import { type Tick, ticksOf } from './hazards.ts';
import type { BossAct, Level } from './schema.ts';
import type { Side, Spot, TileMap } from './tiles.ts';
import { beside, isDeadly, isHeld, isWall, POSTS, tileMapOf } from './tiles.ts';

const LANE_REACH = 3;

export interface Patrol {
  kind: 'monster' | 'seaLion';
  home: Spot;
  first: Spot;
  last: Spot;
}

/** All of a level that never changes, in the form that a turn reads fastest. */
export interface Layout extends TileMap {
  start: Spot;
  /** A pickup's index is its bit in `Position.taken`. */
  pickups: Spot[];
  allTaken: number;
  /** The bits of which Shoot needs one, or 0 if it needs none. */
  weaponBits: number;
  patrols: Patrol[];
  posts: Spot[];
  /** The boss's acts at each post. */
  cycles: BossAct[][];
  longestCycle: number;
  ticks: Tick[];
  /** The moves that a race allows. */
  limit: number;
  /** Changes with any edit that a position could not survive. */
  stamp: number;
  formerStamp?: number;
}

function laneEnd(tileMap: TileMap, home: Spot, side: Side): Spot {
  let end = home;
  while (Math.abs(end - home) < LANE_REACH) {
    const next = beside(tileMap, end, side);
    const isShut = isWall(tileMap, next, false) || tileMap.tiles[next] === 'falseWall';
    if (isShut || isDeadly(tileMap, next) || !isHeld(tileMap, next, false)) break;
    end = next;
  }
  return end;
}

function stampOf({ map, every, unarmed, rival }: Level, cycle: BossAct[] | BossAct[][]): number {
  const rules = JSON.stringify([map, every, cycle, unarmed, rival?.route.length]);
  return [...rules].reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0, 7);
}

function compile(level: Level): Layout {
  const tileMap = tileMapOf(level.map);
  const symbols = [...level.map.join('')];
  const spotsOf = (wanted: string): Spot[] =>
    symbols.flatMap((symbol, spot) => (wanted.includes(symbol) ? [spot] : []));
  const pickups = spotsOf('ow');
  const weaponBits = pickups.reduce((bits, spot, bit) => bits | (symbols[spot] === 'w' ? 1 << bit : 0), 0);
  const posts = [...POSTS].flatMap(spotsOf);
  const phases = level.boss?.phases;
  const cycles = posts.map((_, post) => phases?.[post]?.cycle ?? level.cycle);
  return {
    ...tileMap,
    start: symbols.indexOf('@'),
    pickups,
    allTaken: 2 ** pickups.length - 1,
    weaponBits: level.unarmed ? weaponBits || 2 ** pickups.length : 0,
    patrols: spotsOf('ml').map((home) => ({
      kind: symbols[home] === 'm' ? 'monster' : 'seaLion',
      home,
      first: laneEnd(tileMap, home, -1),
      last: laneEnd(tileMap, home, 1),
    })),
    posts,
    cycles,
    longestCycle: Math.max(1, ...cycles.map(({ length }) => length)),
    ticks: ticksOf(tileMap, symbols, level.every),
    limit: level.rival ? level.rival.route.length - 1 : Number.POSITIVE_INFINITY,
    stamp: stampOf(level, phases ? cycles : level.cycle),
    formerStamp: level.formerCycle && stampOf(level, level.formerCycle),
  };
}

const layouts = new WeakMap<Level, Layout>();

export function layoutOf(level: Level): Layout {
  const layout = layouts.get(level) ?? compile(level);
  layouts.set(level, layout);
  return layout;
}

/** All that changes within a level. Each monster is one number, as `actors.ts` packs it. */
export const positionSchema = z.object({
  at: z.int(),
  checkpoint: z.int(),
  clock: z.int(),
  taken: z.int(),
  monsters: z.array(z.int()),
  hits: z.int(),
  /** The boss's place in its cycle. */
  act: z.int(),
});
export type Position = z.output<typeof positionSchema>;

export function isGateOpen(layout: Layout, { taken }: Position): boolean {
  return taken === layout.allTaken;
}

export function isExitOpen(layout: Layout, position: Position): boolean {
  return isGateOpen(layout, position) && position.hits === layout.posts.length;
}

export function isBossAwake(layout: Layout, position: Position): boolean {
  return isGateOpen(layout, position) && position.hits < layout.posts.length;
}

export function isArmed({ weaponBits }: Layout, { taken }: Position): boolean {
  return weaponBits === 0 || (taken & weaponBits) !== 0;
}

/** The bit of the pickup that still lies here, or 0. */
export function pickupAt({ pickups }: Layout, { taken }: Position, spot: Spot): number {
  const index = pickups.indexOf(spot);
  return index < 0 ? 0 : (1 << index) & ~taken;
}

export function gathered(layout: Layout, position: Position): number {
  return layout.pickups.filter((spot) => !pickupAt(layout, position, spot)).length;
}

export function isShut(layout: Layout, position: Position, spot: Spot): boolean {
  return isWall(layout, spot, isGateOpen(layout, position));
}
