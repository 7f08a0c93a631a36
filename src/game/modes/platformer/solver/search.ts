import { MONSTER_STATES } from '../actors.ts';
import { placeInCycle } from '../boss.ts';
import { CLOCK_BEATS } from '../hazards.ts';
import type { Layout, Position } from '../layout.ts';
import type { Motion } from '../motion.ts';
import { outcomeOf, PAD_MOVES, type PadMove, tryMove } from '../movement.ts';

export type Goal = 'exit' | 'secret';

export function meets(goal: Goal, motion: Motion): boolean {
  return goal === 'exit' ? motion.isWon : motion.foundSecret;
}

/** One number for all of a position that matters to the way on, monsters apart. */
function groundKey(layout: Layout, position: Position): number {
  const { at, clock, taken, hits } = position;
  const progress =
    (taken * (layout.posts.length + 1) + hits) * layout.longestCycle + placeInCycle(layout, position);
  return (progress * CLOCK_BEATS + clock) * layout.tiles.length + at;
}

/**
 * A level with no monsters, where runs and climbs may stop at any step. Monsters only forbid moves or cut
 * them short, so its distances never exceed the real ones and can guide A*.
 */
export class Survey {
  private readonly layout: Layout;
  private readonly sources = new Map<number, number[]>();
  private readonly finishers: Record<Goal, Set<number>> = { exit: new Set(), secret: new Set() };
  private distances: Partial<Record<Goal, Map<number, number>>> = {};

  constructor(layout: Layout) {
    this.layout = layout;
  }

  get size(): number {
    return this.sources.size;
  }

  /** Adds all that can be reached from here. Says whether that came to no more than `most` new states. */
  cover(start: Position, most: number): boolean {
    const { layout, sources } = this;
    if (sources.has(groundKey(layout, start))) return true;
    this.distances = {};
    sources.set(groundKey(layout, start), []);
    const queue: Position[] = [{ ...start, monsters: [] }];
    for (const from of queue) {
      if (queue.length > most) {
        // Half a survey would pass for a whole one next time.
        sources.clear();
        return false;
      }
      for (const move of PAD_MOVES) {
        const result = tryMove(layout, from, move);
        if (typeof result !== 'string') for (const motion of result) this.link(from, motion, queue);
      }
    }
    return true;
  }

  distancesTo(goal: Goal): Map<number, number> {
    const known = this.distances[goal];
    if (known) return known;
    const distances = new Map([...this.finishers[goal]].map((key) => [key, 1]));
    for (const [key, distance] of distances) {
      for (const source of this.sources.get(key) ?? []) {
        if (!distances.has(source)) distances.set(source, distance + 1);
      }
    }
    this.distances[goal] = distances;
    return distances;
  }

  private link(from: Position, motion: Motion, queue: Position[]): void {
    if (motion.harm) return;
    const fromKey = groundKey(this.layout, from);
    if (motion.foundSecret) this.finishers.secret.add(fromKey);
    if (motion.isWon) {
      this.finishers.exit.add(fromKey);
      return;
    }
    const key = groundKey(this.layout, motion.position);
    const sources = this.sources.get(key);
    if (!sources) {
      this.sources.set(key, [fromKey]);
      queue.push(motion.position);
    } else if (sources.at(-1) !== fromKey) {
      sources.push(fromKey);
    }
  }
}

export const MAX_STATES = 30_000;

export interface PathStep {
  from: Position;
  move: PadMove;
}

export interface Search {
  /** The fewest clicks without harm, if there is any such way. */
  way?: PathStep[];
  states: number;
}

interface Node {
  position: Position;
  clicks: number;
  via?: { node: Node; move: PadMove };
}

export function positionKey(layout: Layout, position: Position): number {
  return position.monsters.reduce(
    (key, monster) => key * MONSTER_STATES + monster + 1,
    groundKey(layout, position),
  );
}

function wayThrough(node: Node, move: PadMove): PathStep[] {
  const earlier = node.via ? wayThrough(node.via.node, node.via.move) : [];
  return [...earlier, { from: node.position, move }];
}

const surveys = new WeakMap<Layout, Survey>();

/** A* over the real rules. It gives up past `most` states of its own, or as many in the survey. */
export function search(layout: Layout, start: Position, goal: Goal, most: number = MAX_STATES): Search {
  const survey = surveys.get(layout) ?? new Survey(layout);
  surveys.set(layout, survey);
  if (!survey.cover(start, most)) return { states: most + 1 };
  const distances = survey.distancesTo(goal);
  const fewest = new Map<number, number>();
  // Costs are small whole numbers, so a list for each estimate serves as the queue.
  const byEstimate: Node[][] = [];
  const add = (node: Node): void => {
    const distance = distances.get(groundKey(layout, node.position));
    const key = positionKey(layout, node.position);
    if (distance === undefined || (fewest.get(key) ?? Number.POSITIVE_INFINITY) <= node.clicks) return;
    fewest.set(key, node.clicks);
    byEstimate[node.clicks + distance] ??= [];
    byEstimate[node.clicks + distance]?.push(node);
  };

  add({ position: start, clicks: 0 });
  for (const nodes of byEstimate) {
    for (let node = nodes?.pop(); node && fewest.size <= most; node = nodes.pop()) {
      if (fewest.get(positionKey(layout, node.position)) !== node.clicks) continue;
      for (const move of PAD_MOVES) {
        const last = outcomeOf(layout, node.position, move);
        if (!last || last.harm) continue;
        if (meets(goal, last)) return { way: wayThrough(node, move), states: survey.size + fewest.size };
        if (!last.isWon) add({ position: last.position, clicks: node.clicks + 1, via: { node, move } });
      }
    }
  }
  return { states: survey.size + fewest.size };
}
