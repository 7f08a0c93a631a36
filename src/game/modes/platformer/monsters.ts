import type { Actor } from './hazards.ts';
import type { Layout, Patrol } from './layout.ts';
import { isWall, rowOf, type Side, type Spot } from './tiles.ts';

/** A living monster is four times its place in its lane, plus these bits. */
const FACES_RIGHT = 1;
const CHARGES = 2;
export const GONE = -1;
export const MONSTER_STATES = 29;

const SIGHT = 4;

export function monsterSpot({ first }: Patrol, monster: number): Spot {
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

export function monsterStrikes(patrol: Patrol, monster: number, spot: Spot): boolean {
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

export function monsterAtHome(layout: Layout, patrol: Patrol, hero: Spot): number {
  return looking(layout, patrol, patrol.home, -1, hero);
}

export function monsterAfterBeat(layout: Layout, patrol: Patrol, monster: number, hero: Spot): number {
  return looking(layout, patrol, monsterGoal(patrol, monster), sideOf(monster), hero);
}

export function monsterActor(patrol: Patrol, monster: number): Actor {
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
