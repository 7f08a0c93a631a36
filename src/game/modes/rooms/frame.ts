import { z } from 'zod';
import { DIRECTIONS } from '../../content/schema/rooms.ts';
import { addressSchema } from '../../kernel/state.ts';

export const frameSchema = addressSchema.extend({
  /** The game has just begun here, so the screen tells the plot. */
  opening: z.boolean().optional(),
  /** What the frame above this one was opened for. */
  awaiting: z
    .discriminatedUnion('kind', [
      z.object({ kind: z.literal('guardian') }),
      z.object({ kind: z.literal('roamer'), id: z.string() }),
      z.object({ kind: z.literal('exit'), direction: z.enum(DIRECTIONS) }),
    ])
    .optional(),
});
export type RoomFrame = z.output<typeof frameSchema>;
