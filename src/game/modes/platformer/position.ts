import { z } from 'zod';
import type { Layout } from './layout.ts';
import type { Spot } from './tiles.ts';
import { isWall } from './tiles.ts';

/** All that changes within a level. Each monster is one number, as `monsters.ts` packs it. */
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
