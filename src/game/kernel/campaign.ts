import { z } from 'zod';
import { amount, byId, condition, count, id, label, passage, text } from './schema.ts';

const heroLevel = z.strictObject({
  xp: amount,
  health: count,
  magic: amount,
  attack: amount,
  defence: amount,
});
export type HeroLevel = z.output<typeof heroLevel>;

const goal = z.strictObject({ text, at: id.optional(), until: condition.optional() });

export const aboutSchema = z.strictObject({
  id,
  title: text,
  subtitle: text,
  /** Its place in the picker. Help and the leaderboard show a newcomer the first. */
  order: z.int().default(100),
  blurb: text.pipe(z.string().max(100)),
  intro: passage.default([]),
  help: passage,
  start: id,
  hero: z.strictObject({
    name: label,
    health: count,
    bagSlots: count.max(12),
    items: byId(count),
    gold: amount,
    levels: z.array(heroLevel).default([]),
  }),
  goals: z.array(goal).default([]),
  saving: z.strictObject({ when: condition, otherwise: text }).optional(),
  victory: passage.default([]),
  defeat: passage,
  criticalFactor: count.default(3),
  healthPerGate: amount,
  points: z.strictObject({
    room: amount,
    puzzle: amount,
    hint: amount,
    gate: amount,
    firstVictory: amount,
    defeat: amount,
  }),
});

export type Parsed<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

/** A mode adds its own keys to `About` and to `Campaign`, with `declare module`. */
export interface About extends z.output<typeof aboutSchema> {}
export interface Campaign {
  about: About;
}
export type Section = Exclude<keyof Campaign, 'about' | 'tactical' | 'arcade' | 'arcadeLogs'>;

/** Looks up an id that the reference checks have already vouched for. */
export function entry<S extends Section>(campaign: Campaign, section: S, key: string): Campaign[S][string] {
  const found = campaign[section][key];
  if (!found) throw new Error(`${campaign.about.id} has no "${key}" among its ${section}`);
  return found as Campaign[S][string];
}
