import { z } from 'zod';
import { addressSchema } from '../../kernel/state.ts';

/** The id is the area's. `isCalm` follows an encounter, so that the next step raises none. */
export const frameSchema = addressSchema.extend({ at: z.tuple([z.int(), z.int()]), isCalm: z.boolean() });
export type GridFrame = z.output<typeof frameSchema>;
