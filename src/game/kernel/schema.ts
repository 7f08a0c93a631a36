import { z } from 'zod';

/** Saves and button ids carry these, so they are short, plain and permanent. */
export const id = z
  .string()
  .regex(/^[a-z][a-z0-9-]{0,31}$/, 'an id is up to 32 lower-case letters, digits or dashes, a letter first')
  .refine((name: string): boolean => name !== 'constructor', '"constructor" cannot be an id');

/** YAML reads `- 12` as a number where the author meant the text. */
export const text = z
  .union([z.string(), z.number()], { error: 'expected text (put it in quotes if it holds ": " or " #")' })
  .transform((value: string | number): string => String(value).trim())
  .pipe(z.string().min(1, 'text cannot be empty').max(900, 'one paragraph holds at most 900 characters'));

/** Fits a button on a phone. */
export const label = text.pipe(z.string().max(34, 'a name or label holds at most 34 characters'));

export const count = z.int().positive();

/** Lets an author write one value where a list is expected. */
export function oneOrMore<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return z.preprocess((value: unknown): unknown => (Array.isArray(value) ? value : [value]), z.array(item));
}

/** Lets an author write a mapping's main value alone: `forward: hall` for `forward: { to: hall }`. */
export function orJust<Shape extends z.ZodType>(key: string, shape: Shape): z.ZodType<z.output<Shape>> {
  return z.preprocess(
    (value: unknown): unknown => (typeof value === 'object' ? value : { [key]: value }),
    shape,
  );
}

export function byId<Entry extends z.ZodType>(entry: Entry): z.ZodType<Record<string, z.output<Entry>>> {
  return z.record(id, entry).default({});
}

/** Rows of one character a square, from the top down. */
export const asciiMap = z.string().transform((rows: string): string[] => rows.trim().split(/\s*\n\s*/));

/** A number that is 0 unless given. */
export const amount = z.int().min(0).default(0);

export const percent = z.int().min(0).max(100).default(0);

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
