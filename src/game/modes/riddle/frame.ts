import { z } from 'zod';
import { addressSchema } from '../../kernel/state.ts';
import { buttonId, buttonsOf, type Challenge } from './challenge.ts';

/** `pressed` holds the order so far, or the levers that are down. */
export const frameSchema = addressSchema.extend({ pressed: z.array(z.string()) });
export type RiddleFrame = z.output<typeof frameSchema>;

export function pressedLabels(challenge: Challenge, frame: RiddleFrame): string[] {
  return frame.pressed.flatMap((id) => buttonsOf(challenge).filter((label) => buttonId(label) === id));
}
