import { z } from 'zod';
import { addressSchema } from '../../kernel/state.ts';

/** The id is the depth's. */
export const frameSchema = addressSchema.extend({
  /** The run has just begun, so the screen tells the rules. */
  opening: z.boolean().optional(),
  /** The encounter that is being played above this frame, the score before it, and the percent that it pays. */
  meeting: z.object({ id: z.string(), scoreBefore: z.int(), rate: z.int() }).optional(),
});
export type DescentFrame = z.output<typeof frameSchema>;
export type Meeting = NonNullable<DescentFrame['meeting']>;
