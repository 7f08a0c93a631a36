import { CLOCK_BEATS } from '../hazards.ts';
import type { Layout } from '../layout.ts';
import type { Motion } from '../motion.ts';
import { PAD_MOVES, tryMove } from '../movement.ts';
import type { Position } from '../position.ts';

export type Goal = 'exit' | 'secret';

export function meets(goal: Goal, motion: Motion): boolean {
  return goal === 'exit' ? motion.isWon : motion.foundSecret;
}

/** One number for all of a position that matters to the way on, monsters apart. */
export function groundKey(layout: Layout, { at, clock, taken, hits, act }: Position): number {
  const progress = (taken * (layout.posts.length + 1) + hits) * layout.cycle.length + act;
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
