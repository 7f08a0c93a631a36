import { createHash } from 'node:crypto';
import type { Point } from '../../game/arcade/units.ts';

// Two ways to know a log that has been padded. Each catches what the other misses.

const TALLER_THAN_ANY_LEVEL = 2 ** 24;

export function digest(text: string, bytes: Uint8Array = new Uint8Array()): string {
  return createHash('sha256').update(text).update(bytes).digest('base64url').slice(0, 22);
}

/** The keys up to the win, without the ticks in which none is held. Added waiting leaves it the same. */
export function keysHash(levelKey: string, keys: Uint8Array): string {
  return digest(
    levelKey,
    keys.filter((held) => held !== 0),
  );
}

/**
 * The hero's way through the level, without whatever returns to an earlier spot. Keys that move nothing, and a
 * hop on the spot, leave it the same.
 */
export class Path {
  private readonly spots: number[] = [];
  /** For each spot, how many there are up to and with it. */
  private readonly lengths = new Map<number, number>();

  constructor(start: Point) {
    this.add(start);
  }

  add({ x, y }: Point): void {
    const spot = x * TALLER_THAN_ANY_LEVEL + y;
    const length = this.lengths.get(spot);
    if (length === undefined) this.lengths.set(spot, this.spots.push(spot));
    else for (const undone of this.spots.splice(length)) this.lengths.delete(undone);
  }

  hash(levelKey: string): string {
    return digest(levelKey, new Uint8Array(Float64Array.from(this.spots).buffer));
  }
}
