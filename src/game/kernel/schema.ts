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
