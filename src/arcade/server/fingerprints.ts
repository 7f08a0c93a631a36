import { createHash } from 'node:crypto';
import type { Point } from '../../game/arcade/units.ts';

// Two ways to know a log that has been padded. Each catches what the other misses.

export function digest(text: string): string {
  return createHash('sha256').update(text).digest('base64url').slice(0, 22);
}

/** The keys up to the win, without the ticks in which none is held. Added waiting leaves it the same. */
export function keysHash(levelKey: string, keys: Uint8Array): string {
  return digest(`${levelKey} ${keys.filter((held) => held !== 0).join()}`);
}

/**
 * The hero's way through the level, without whatever returns to an earlier spot. Keys that move nothing, and a
 * hop on the spot, leave it the same.
 */
export function pathHash(levelKey: string, path: Point[]): string {
  const spots: string[] = [];
  const places = new Map<string, number>();
  for (const { x, y } of path) {
    const spot = `${x} ${y}`;
    const place = places.get(spot);
    if (place === undefined) places.set(spot, spots.push(spot));
    else for (const undone of spots.splice(place)) places.delete(undone);
  }
  return digest(`${levelKey} ${spots.join()}`);
}
