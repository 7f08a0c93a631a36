import { z } from 'zod';
import type { Ask } from './protocol.ts';

const text = z.string();
const options = z.record(text, z.union([text, z.number(), z.boolean()]));

const ask: z.ZodType<Ask> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('sit'), playerId: text, placeId: text }),
  z.object({ type: z.literal('command'), name: text, options }),
  z.object({ type: z.literal('suggest'), name: text, option: text, typed: text, options }),
  z.object({ type: z.literal('click'), messageId: text, customId: text, values: z.array(text).optional() }),
  z.object({ type: z.literal('submit'), fields: z.record(text, text) }),
  z.object({ type: z.literal('dismiss'), messageId: text }),
]);
const frame = z.object({ id: z.int(), ask });

/** Gives nothing for a frame that the page would never send. */
export function readAsk(data: string): { id: number; ask: Ask } | undefined {
  try {
    return frame.parse(JSON.parse(data));
  } catch {
    return undefined;
  }
}
