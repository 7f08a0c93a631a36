import { z } from 'zod';
import type { Board } from './layout.ts';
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

export function isGateOpen(board: Board, { taken }: Position): boolean {
  return taken === board.allTaken;
}

export function isExitOpen(board: Board, position: Position): boolean {
  return isGateOpen(board, position) && position.hits === board.posts.length;
}

export function isBossAwake(board: Board, position: Position): boolean {
  return isGateOpen(board, position) && position.hits < board.posts.length;
}

export function isArmed({ weaponBits }: Board, { taken }: Position): boolean {
  return weaponBits === 0 || (taken & weaponBits) !== 0;
}

/** The bit of the pickup that still lies here, or 0. */
export function pickupAt({ pickups }: Board, { taken }: Position, spot: Spot): number {
  const index = pickups.indexOf(spot);
  return index < 0 ? 0 : (1 << index) & ~taken;
}

export function gathered(board: Board, position: Position): number {
  return board.pickups.filter((spot) => !pickupAt(board, position, spot)).length;
}

export function isShut(board: Board, position: Position, spot: Spot): boolean {
  return isWall(board, spot, isGateOpen(board, position));
}
