import { z } from 'zod';
import { addressSchema } from '../../kernel/state.ts';
import { firstPosition } from './beat.ts';
import { cameraOn } from './camera.ts';
import type { Layout } from './layout.ts';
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
export type LevelFrame = z.output<typeof frameSchema>;

export function freshFrame(id: string, layout: Layout): LevelFrame {
  const { start, stamp } = layout;
  const position = firstPosition(layout);
  return {
    mode: 'stage',
    id,
    stamp,
    phase: 'playing',
    position,
    moves: 0,
    // As far right and up as the margins allow, which is where most levels lead.
    camera: cameraOn(layout, position, 'right', [
      columnOf(layout, start),
      rowOf(layout, start) - layout.height,
    ]),
    facing: 'right',
    trail: [],
    shot: [],
    isHinted: false,
  };
}
