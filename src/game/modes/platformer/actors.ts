import { bossStrikes, type Deed, nextPlaceInCycle } from './boss.ts';
import type { Actor } from './hazards.ts';
import { isBossAwake, type Layout, type Patrol, type Position } from './layout.ts';
import type { ActorKind } from './schema.ts';
import { columnOf, isWall, rowOf, type Side, type Spot } from './tiles.ts';

/** A living monster is four times its place in its lane, plus these bits. */
const FACES_RIGHT = 1;
const CHARGES = 2;
export const GONE = -1;
export const MONSTER_STATES = 29;

const SIGHT = 4;

function monsterSpot({ first }: Patrol, monster: number): Spot {
  return first + (monster >> 2);
}

function sideOf(monster: number): Side {
  return monster & FACES_RIGHT ? 1 : -1;
}

/** Where the next beat leaves it. */
function monsterGoal(patrol: Patrol, monster: number): Spot {
  const goal = monsterSpot(patrol, monster) + sideOf(monster) * (monster & CHARGES ? 2 : 1);
  return Math.min(patrol.last, Math.max(patrol.first, goal));
}

function monsterStrikes(patrol: Patrol, monster: number, spot: Spot): boolean {
  const [from, to] = [monsterSpot(patrol, monster), monsterGoal(patrol, monster)];
  return (spot > from && spot <= to) || (spot < from && spot >= to);
}

function sees(layout: Layout, from: Spot, hero: Spot): boolean {
  if (Math.abs(hero - from) > SIGHT || rowOf(layout, hero) !== rowOf(layout, from)) return false;
  for (let spot = Math.min(from, hero) + 1; spot < Math.max(from, hero); spot++) {
    if (isWall(layout, spot, false) || layout.tiles[spot] === 'falseWall') return false;
  }
  return true;
}

function looking(layout: Layout, patrol: Patrol, at: Spot, side: Side, hero: Spot): number {
  const place = (at - patrol.first) * 4;
  if (sees(layout, at, hero)) return place + CHARGES + (hero > at ? FACES_RIGHT : 0);
  const facesRight = side > 0 ? at < patrol.last : at === patrol.first;
  return place + (facesRight ? FACES_RIGHT : 0);
}

function monsterAtHome(layout: Layout, patrol: Patrol, hero: Spot): number {
  return looking(layout, patrol, patrol.home, -1, hero);
}

function monsterAfterBeat(layout: Layout, patrol: Patrol, monster: number, hero: Spot): number {
  return looking(layout, patrol, monsterGoal(patrol, monster), sideOf(monster), hero);
}

function monsterActor(patrol: Patrol, monster: number): Actor {
  const [at, side] = [monsterSpot(patrol, monster), sideOf(monster)];
  return {
    kind: patrol.kind,
    at,
    side,
    path: [at + side, at + 2 * side].filter((spot) => monsterStrikes(patrol, monster, spot)),
    lane: [patrol.first, patrol.last],
    isCharging: (monster & CHARGES) !== 0,
  };
}

/** The index of a living monster here, or -1. */
export function monsterAt({ patrols }: Layout, { monsters }: Position, spot: Spot): number {
  return monsters.findIndex(
    (monster, index) => monster !== GONE && monsterSpot(patrols[index] as Patrol, monster) === spot,
  );
}

export function actorAt(layout: Layout, position: Position, spot: Spot): ActorKind | undefined {
  if (layout.posts[position.hits] === spot) return 'boss';
  const index = monsterAt(layout, position, spot);
  return index >= 0 ? layout.patrols[index]?.kind : layout.ticks[position.clock]?.bodies.get(spot);
}

export function actorsOf(layout: Layout, position: Position): Actor[] {
  const bosses = layout.posts.slice(position.hits, position.hits + 1).map(
    (at): Actor => ({
      kind: 'boss',
      at,
      side: columnOf(layout, position.at) > columnOf(layout, at) ? 1 : -1,
      path: [],
    }),
  );
  const monsters = position.monsters.flatMap((monster, index) =>
    monster === GONE ? [] : [monsterActor(layout.patrols[index] as Patrol, monster)],
  );
  return [...(layout.ticks[position.clock]?.actors ?? []), ...monsters, ...bosses];
}

/** Who strikes this tile on the next beat. `monsters` are those still alive by then. */
export function markAt(
  layout: Layout,
  position: Position,
  spot: Spot,
  monsters: number[] = position.monsters,
): ActorKind | undefined {
  const index = monsters.findIndex(
    (monster, n) => monster !== GONE && monsterStrikes(layout.patrols[n] as Patrol, monster, spot),
  );
  if (index >= 0) return layout.patrols[index]?.kind;
  return bossStrikes(layout, position, spot) ? 'boss' : layout.ticks[position.clock]?.marks.get(spot);
}

/** Moves the world on in `now`, striking the marks that were shown in `before`. Gives whoever hurt the hero. */
export function beat(layout: Layout, before: Position, now: Position, deed: Deed): ActorKind | undefined {
  const striker = markAt(layout, before, now.at, now.monsters);
  if (striker) return striker;
  now.monsters = now.monsters.map((monster, index) =>
    monster === GONE ? GONE : monsterAfterBeat(layout, layout.patrols[index] as Patrol, monster, now.at),
  );
  now.clock = (now.clock + 1) % layout.ticks.length;
  now.act = nextPlaceInCycle(layout, before, now, deed);
  return undefined;
}

/** Pickups, kills and hits stay. */
export function atCheckpoint(layout: Layout, position: Position): Position {
  const at = position.checkpoint;
  const monsters = position.monsters.map((monster, index) =>
    monster === GONE ? GONE : monsterAtHome(layout, layout.patrols[index] as Patrol, at),
  );
  return { ...position, at, clock: 0, act: 0, monsters };
}

export function firstPosition(layout: Layout): Position {
  const { start, patrols } = layout;
  const position = { at: start, checkpoint: start, clock: 0, taken: 0, monsters: [], hits: 0, act: 0 };
  const haveFled = isBossAwake(layout, position);
  return atCheckpoint(layout, { ...position, monsters: patrols.map(() => (haveFled ? GONE : 0)) });
}
