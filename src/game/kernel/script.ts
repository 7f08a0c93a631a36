import { z } from 'zod';
import { count, id, label, oneOrMore, orJust, text } from './schema.ts';

const ids = oneOrMore(id).optional();

/** Holds when every key that is present holds. */
export const condition = z.strictObject({
  has: ids,
  lacks: ids,
  flag: ids,
  anyFlag: ids,
  noFlag: ids,
  seen: ids,
  solved: ids,
  unsolved: ids,
  gold: count.optional(),
});
export type Condition = z.output<typeof condition>;

const paragraph = orJust('text', z.strictObject({ text, who: label.optional(), when: condition.optional() }));

/** Prose: one paragraph or several, each perhaps spoken or conditional. */
export const passage = oneOrMore(paragraph).refine(
  (paragraphs): boolean => paragraphs.reduce((sum, { text }) => sum + text.length, 0) <= 2000,
  'a passage holds at most 2,000 characters, or it would not fit a message',
);
export type Passage = z.output<typeof passage>;

const actions = {
  say: passage.optional(),
  give: id.optional(),
  remove: id.optional(),
  flag: id.optional(),
  hurt: count.optional(),
  heal: count.optional(),
  score: count.optional(),
  gold: z.int().optional(),
  xp: count.optional(),
  note: id.optional(),
  rest: z.literal(true).optional(),
};

const effect = z
  .strictObject({ ...actions, count: count.default(1), when: condition.optional() })
  .refine((step: object): boolean => Object.keys(step).filter((key) => key in actions).length === 1, {
    error: `an effect does exactly one of: ${Object.keys(actions).join(', ')}`,
  });
export type Effect = z.output<typeof effect>;

export const effects = oneOrMore(effect).default([]);
