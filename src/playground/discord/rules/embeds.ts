import { z } from 'zod';
import type { Media } from './component-tree.ts';
import { totalLength } from './faults.ts';

const picture = z.object({ url: z.string().max(2048) }).nullish();

const embed = z.looseObject({
  title: z.string().max(256).nullish(),
  description: z.string().max(4096).nullish(),
  author: z.looseObject({ name: z.string().max(256) }).nullish(),
  footer: z.looseObject({ text: z.string().max(2048) }).nullish(),
  fields: z
    .array(z.looseObject({ name: z.string().max(256), value: z.string().max(1024) }))
    .max(25)
    .nullish(),
  image: picture,
  thumbnail: picture,
});
type Embed = z.output<typeof embed>;

function textLength({ title, description, author, footer, fields }: Embed): number {
  const fieldTexts = fields?.flatMap(({ name, value }) => [name, value]) ?? [];
  return totalLength([title, description, author?.name, footer?.text, ...fieldTexts]);
}

export const embedList = z
  .array(embed)
  .max(10)
  .refine(
    (embeds) => embeds.reduce((total, each) => total + textLength(each), 0) <= 6000,
    'Embeds hold more than 6000 characters',
  );

export function mediaInEmbeds(embeds: readonly Embed[]): Media[] {
  return embeds.flatMap(({ image, thumbnail }) => [image, thumbnail]).filter((media) => media != null);
}
