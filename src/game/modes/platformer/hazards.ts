import type { ActorKind } from './schema.ts';
import { beside, hasFloor, isDeadly, isWall, type Side, type Spot, type TileMap } from './tiles.ts';

export const CLOCK_BEATS = 12;
export const SHARK_LANE = 4;
const SHARK_ROUND = [0, 1, 2, 3, 2, 1];
const FUSE = 4;

export interface Actor {
  kind: ActorKind;
  at: Spot;
  side: Side;
  path: Spot[];
  lane?: [Spot, Spot];
  isCharging?: boolean;
  fuse?: number;
}

/** Barrels, bombs and sharks at one time on the clock, which is all that they depend on. */
export interface Tick {
  actors: Actor[];
  bodies: Map<Spot, ActorKind>;
  marks: Map<Spot, ActorKind>;
}

interface Moment {
  actors: Actor[];
  marks: Spot[];
}

function trackFrom(tileMap: TileMap, chute: Spot, firstSide: Side): Spot[] {
  const track: Spot[] = [];
  let side = firstSide;
  let wasFalling = false;
  let spot = beside(tileMap, chute, side);
  while (!isWall(tileMap, spot, false) && !isDeadly(tileMap, spot)) {
    track.push(spot);
    const isFalling = !hasFloor(tileMap, spot, false);
    if (wasFalling && !isFalling) side = -side as Side;
    wasFalling = isFalling;
    spot = isFalling ? spot + tileMap.width : beside(tileMap, spot, side);
  }
  return track;
}

function barrels(track: Spot[], every: number, clock: number): Moment {
  const isFilled = (index: number, time: number): boolean => (index - time) % every === 0;
  const actors = track.flatMap((at, index): Actor[] => {
    const path = track.slice(index + 1, index + 2);
    return isFilled(index, clock) ? [{ kind: 'barrel', at, side: path[0] === at - 1 ? -1 : 1, path }] : [];
  });
  return { actors, marks: track.filter((_, index) => isFilled(index, clock + 1)) };
}

function bomb(tileMap: TileMap, at: Spot, clock: number): Moment {
  const fuse = FUSE - (clock % FUSE);
  const blast = [beside(tileMap, at, -1), at, beside(tileMap, at, 1)]
    .filter((spot) => spot >= 0)
    .flatMap((spot) => [spot - tileMap.width, spot, spot + tileMap.width]);
  return { actors: [{ kind: 'bomb', at, side: -1, path: [], fuse }], marks: fuse === 1 ? blast : [] };
}

function shark(home: Spot, clock: number): Moment {
  const spotAt = (time: number): Spot => home + (SHARK_ROUND[time % SHARK_ROUND.length] ?? 0);
  const [at, next] = [spotAt(clock), spotAt(clock + 1)];
  const lane: [Spot, Spot] = [home, home + SHARK_LANE - 1];
  return { actors: [{ kind: 'shark', at, side: next < at ? -1 : 1, path: [next], lane }], marks: [next] };
}

/** One tick for each time on the clock, or a single one where nothing depends on it. */
export function ticksOf(tileMap: TileMap, symbols: string[], every: number): Tick[] {
  const sources = symbols.flatMap((symbol, spot): [ActorKind, (clock: number) => Moment][] => {
    if (symbol === 'b') return [['bomb', (clock: number): Moment => bomb(tileMap, spot, clock)]];
    if (symbol === 's') return [['shark', (clock: number): Moment => shark(spot, clock)]];
    if (symbol !== '>' && symbol !== '<') return [];
    const track = trackFrom(tileMap, spot, symbol === '>' ? 1 : -1);
    return [['barrel', (clock: number): Moment => barrels(track, every, clock)]];
  });
  return Array.from({ length: sources.length > 0 ? CLOCK_BEATS : 1 }, (_, clock) => {
    const tick: Tick = { actors: [], bodies: new Map(), marks: new Map() };
    for (const [kind, momentAt] of sources) {
      const { actors, marks } = momentAt(clock);
      tick.actors.push(...actors);
      for (const { at } of actors) tick.bodies.set(at, kind);
      for (const spot of marks) if (!isWall(tileMap, spot, true)) tick.marks.set(spot, kind);
    }
    return tick;
  });
}
