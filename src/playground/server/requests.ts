import { z } from 'zod';
import type { PageRequest } from './protocol.ts';

const text = z.string();
const options = z.record(text, z.union([text, z.number(), z.boolean()]));

const request: z.ZodType<PageRequest> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('switchTo'), playerId: text, placeId: text }),
  z.object({ type: z.literal('install') }),
  z.object({ type: z.literal('command'), name: text, options }),
  z.object({ type: z.literal('suggest'), name: text, option: text, typed: text, options }),
  z.object({ type: z.literal('click'), messageId: text, customId: text, values: z.array(text).optional() }),
  z.object({ type: z.literal('submit'), fields: z.record(text, text) }),
  z.object({ type: z.literal('dismiss'), messageId: text }),
  z.object({ type: z.literal('launch') }),
  z.object({ type: z.literal('authorize'), clientId: text, scopes: z.array(text) }),
  z.object({ type: z.literal('authenticate'), accessToken: text }),
  z.object({ type: z.literal('leaveActivity') }),
]);
const frame = z.object({ id: z.int(), request });

/** Gives nothing for a frame that the page would never send. */
export function readRequest(data: string): { id: number; request: PageRequest } | undefined {
  try {
    return frame.parse(JSON.parse(data));
  } catch {
    return undefined;
  }
}
