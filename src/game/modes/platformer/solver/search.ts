import type { Layout } from '../layout.ts';
import { MONSTER_STATES } from '../monsters.ts';
import { outcomeOf, PAD_MOVES, type PadMove } from '../movement.ts';
import type { Position } from '../position.ts';
import { type Goal, groundKey, meets, Survey } from './survey.ts';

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
