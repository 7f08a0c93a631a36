import { guardedSide, patternOf } from '../boss/fight.ts';
import type { ArcadeLevel, BossPlan, BossStep } from '../level.ts';
import type { ArcadeState, Boss } from '../state.ts';
import { type Point, sideOf, TILE, tileOf } from '../units.ts';
import {
  costFromHero,
  costFromPlace,
  FAR,
  type Field,
  fieldTo,
  STEP,
  type TileGraph,
  tileGraph,
} from './distances.ts';

/** A hit on the boss is worth this much running. */
const HIT = 40 * STEP;
const WAYPOINT_REACH = 1.5 * TILE;

export interface Goal {
  name: string;
  place: Point;
  isMet(state: ArcadeState): boolean;
  /** An estimate of the way that is left to it. */
  cost(state: ArcadeState): number;
  /** The estimate as the goal before it is met. */
  length: number;
}

interface Stop extends Pick<Goal, 'name' | 'place' | 'isMet'> {
  graph: TileGraph;
  field: Field;
  /** Its place among the waypoints. */
  rank?: number;
}

/** Starts from the nearest stop each time, then moves single stops for as long as that shortens the tour. */
function shortestOrder(stops: Stop[], start: Point, end: Stop): Stop[] {
  const all = [...stops, end];
  const places = [...stops.map(({ place }) => place), start];
  const costs = places.map((place) => all.map(({ graph, field }) => costFromPlace(graph, field, place)));
  const between = (from: number, to: number): number => costs[from]?.[to] as number;
  const lengthOf = (order: number[]): number => {
    let [length, last, rank] = [0, stops.length, -1];
    for (const index of order) {
      const own = stops[index]?.rank ?? rank;
      length += between(last, index) + (own < rank ? FAR : 0);
      [last, rank] = [index, own];
    }
    return length + between(last, stops.length);
  };
  let order: number[] = [];
  for (const left = [...stops.keys()]; left.length > 0; ) {
    const last = order.at(-1) ?? stops.length;
    order.push(left.sort((a, b) => between(last, a) - between(last, b)).shift() as number);
  }
  for (let best = lengthOf(order), before = Number.POSITIVE_INFINITY; best < before; ) {
    before = best;
    for (const index of stops.keys()) {
      const others = order.filter((other) => other !== index);
      for (const position of stops.keys()) {
        const changed = others.toSpliced(position, 0, index);
        if (lengthOf(changed) < best) [order, best] = [changed, lengthOf(changed)];
      }
    }
  }
  return order.map((index) => stops[index] as Stop);
}

function bossGoal(plan: BossPlan, graph: TileGraph): Omit<Goal, 'length'> {
  const fields = new Map<string, Field>();
  const firingField = (boss: Boss): Field => {
    const pattern = patternOf(plan, boss);
    const coming = [...pattern.slice(boss.step), ...pattern].find(({ guard }) => guard !== 'all') as BossStep;
    const sides = [-1, 1].filter((side) => side !== guardedSide(boss, coming.guard));
    const [column, row] = [tileOf(boss.target.x), tileOf(boss.target.y - 1)];
    const key = `${column} ${row} ${sides}`;
    const places = (): Point[] =>
      sides.flatMap((side) =>
        [2, 3, 4, 5].map((gap) => ({
          x: column * TILE + side * (gap * TILE + plan.width / 2),
          y: (row + 1) * TILE,
        })),
      );
    const field = fields.get(key) ?? fieldTo(graph, places());
    fields.set(key, field);
    return field;
  };
  return {
    name: 'the boss',
    place: plan.posts[0] as Point,
    isMet: ({ boss }) => boss?.mode === 'beaten',
    cost({ boss, hero }: ArcadeState): number {
      if (!boss) return 0;
      const way = costFromHero(graph, firingField(boss), hero);
      const turn = hero.facing === sideOf(boss.x - hero.x) ? 0 : 2;
      // A boss may be out of all reach for a while.
      return (plan.health - boss.hits) * HIT + (way < FAR ? way : 8 * STEP) + turn;
    },
  };
}

/** All that a win needs, in the order in which to try for it. */
export function planGoals(level: ArcadeLevel, wantsSecret: boolean): Goal[] {
  const open = tileGraph(level, true);
  const shut = level.tiles.includes('gate') && level.required > 0 ? tileGraph(level, false) : open;
  const stopAt = (name: string, place: Point, isMet: Goal['isMet'], first = shut): Stop => {
    const field = fieldTo(first, [place]);
    const isCutOff = first !== open && costFromPlace(first, field, level.start) === FAR;
    return isCutOff ? stopAt(name, place, isMet, open) : { name, place, isMet, graph: first, field };
  };
  const pickups = level.pickups.flatMap((pickup, index) =>
    pickup.kind === 'secret' && !wantsSecret
      ? []
      : [stopAt(`the ${pickup.kind}`, pickup, ({ taken }) => taken[index] === true)],
  );
  const waypoints = level.waypoints.map((place, rank) => {
    const isMet: Goal['isMet'] = ({ hero }) =>
      Math.abs(hero.x - place.x) <= WAYPOINT_REACH && Math.abs(hero.y - place.y) <= WAYPOINT_REACH;
    return { ...stopAt('the waypoint', place, isMet), rank };
  });
  const exit = stopAt('the exit', level.exit, ({ outcome }) => outcome === 'won', open);
  const [early = [], late = []] = [true, false].map((isEarly) =>
    [...pickups, ...waypoints].filter(({ graph }) => (graph === shut) === isEarly),
  );
  const first = shortestOrder(early, level.start, exit);
  const stops = [...first, ...shortestOrder(late, first.at(-1)?.place ?? level.start, exit), exit];
  const goals = stops.map(
    ({ graph, field, ...stop }, index): Goal => ({
      ...stop,
      cost: ({ hero }) => costFromHero(graph, field, hero),
      length: costFromPlace(graph, field, stops[index - 1]?.place ?? level.start),
    }),
  );
  if (!level.boss) return goals;
  const { length } = goals.at(-1) as Goal;
  return goals.toSpliced(-1, 0, { ...bossGoal(level.boss, open), length: level.boss.health * HIT + length });
}
