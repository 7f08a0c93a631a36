import { z } from 'zod';
import { addressSchema } from '../../kernel/state.ts';
import { firstPosition } from './beat.ts';
import { cameraOn } from './camera.ts';
import type { Board } from './layout.ts';
import { positionSchema } from './position.ts';
import { columnOf, rowOf } from './tiles.ts';

export const frameSchema = addressSchema.extend({
  stamp: z.int(),
  phase: z.enum(['playing', 'paused', 'won']),
  position: positionSchema,
  /** Moves since the level last began, which is how far a rival has come. */
  moves: z.int().min(0),
  camera: z.tuple([z.int(), z.int()]),
  facing: z.enum(['left', 'right']),
  trail: z.array(z.int()),
  shot: z.array(z.int()),
  hurtAt: z.int().optional(),
  isHinted: z.boolean(),
  /** The choice of the pause menu that waits for a yes or a no. */
  confirming: z.string().optional(),
});
export type StageFrame = z.output<typeof frameSchema>;

export function freshFrame(id: string, board: Board): StageFrame {
  const { start, stamp } = board;
  const position = firstPosition(board);
  return {
    mode: 'stage',
    id,
    stamp,
    phase: 'playing',
    position,
    moves: 0,
    // As far right and up as the margins allow, which is where most levels lead.
    camera: cameraOn(board, position, 'right', [columnOf(board, start), rowOf(board, start) - board.height]),
    facing: 'right',
    trail: [],
    shot: [],
    isHinted: false,
  };
}
