import { z } from 'zod';
import { amount, count, id, label, oneOrMore, text } from './common.ts';
import { condition, effects } from './script.ts';

const kind = z.enum(['fight', 'riddle', 'rest', 'find', 'gamble', 'guardian']);
export type EncounterKind = z.output<typeof kind>;

/** What waits behind one door. Its parts are played in the order of these keys. */
export const encounter = z
  .strictObject({
    kind,
    name: label,
    text: text.optional(),
    /** The seed draws one, which happens on entering. */
    lots: z.array(effects).default([]),
    talk: id.optional(),
    puzzle: id.optional(),
    monster: id.optional(),
    /** The talk has made the fight needless. */
    spared: condition.optional(),
    loot: effects,
    /** What the door says, where a talk hides the stakes from the engine. */
    offer: text.optional(),
  })
  .refine(
    ({ kind, monster }): boolean => (kind === 'fight' || kind === 'guardian') === (monster !== undefined),
    {
      error: 'fights and guardians have a monster, and nothing else does',
    },
  );
export type Encounter = z.output<typeof encounter>;

/** One step down. Each of `ways` is a door, and lists what the seed may put behind it. */
export const depth = z.strictObject({
  rooms: z.array(id).min(1),
  ways: z.array(oneOrMore(id)).max(3).default([]),
  /** The percent of days on which the third door is there. */
  thirdWay: z.int().min(0).max(100).default(70),
  first: effects,
});
export type Depth = z.output<typeof depth>;

export const twist = z.strictObject({
  name: label,
  text,
  first: effects,
  /** On the stairs to every room. */
  each: effects,
  health: count.optional(),
  blind: z.boolean().default(false),
  bonus: z.partialRecord(kind, amount).default({}),
  without: oneOrMore(kind).default([]),
});
export type Twist = z.output<typeof twist>;
