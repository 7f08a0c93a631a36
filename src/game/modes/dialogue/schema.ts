import { z } from 'zod';
import { byId, id, label, text } from '../../kernel/schema.ts';
import { condition, effects, passage } from '../../kernel/script.ts';
import { likeness, scenery } from '../../pictures/schema.ts';
import { tableau } from '../../pictures/sprites.ts';

const option = z.strictObject({
  label,
  when: condition.optional(),
  say: passage.default([]),
  first: effects,
  once: z.boolean().default(false),
  fight: id.optional(),
  won: effects,
  shop: id.optional(),
  puzzle: id.optional(),
  goTo: id.optional(),
  next: id.optional(),
  refuse: text.optional(),
});
export type DialogueOption = z.output<typeof option>;

const dialogue = z.strictObject({
  title: label.optional(),
  person: id.optional(),
  picture: scenery.optional(),
  tableau: tableau.optional(),
  text: passage,
  first: effects,
  ending: z.boolean().default(false),
  /** What the records call this ending. */
  name: label.optional(),
  timed: z.boolean().default(false),
  options: byId(option),
});
export type Dialogue = z.output<typeof dialogue>;

const person = z.strictObject({ name: label, picture: likeness.optional() });

export const sections = { dialogues: byId(dialogue), people: byId(person) };

declare module '../../kernel/campaign.ts' {
  interface Campaign extends Parsed<typeof sections> {}
}
