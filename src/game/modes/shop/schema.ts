import { z } from 'zod';
import { byId, id, label, passage } from '../../kernel/schema.ts';
import { addressSchema } from '../../kernel/state.ts';

const shop = z.strictObject({
  name: label,
  person: id.optional(),
  text: passage,
  sells: z.array(id).max(8).default([]),
  buys: z.boolean().default(false),
  rest: z.int().min(0).optional(),
});
export type Shop = z.output<typeof shop>;

export const frameSchema = addressSchema.extend({ isSelling: z.boolean() });
export type ShopFrame = z.output<typeof frameSchema>;

export const sections = { shops: byId(shop) };

declare module '../../kernel/campaign.ts' {
  interface Campaign extends Parsed<typeof sections> {}
}
