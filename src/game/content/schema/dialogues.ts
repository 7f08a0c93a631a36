import { z } from 'zod';
import { scenery } from './art.ts';
import { byId, id, label, text } from './common.ts';
import { condition, effects, passage } from './script.ts';
import { tableau } from './stage-art.ts';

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

export const dialogue = z.strictObject({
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
