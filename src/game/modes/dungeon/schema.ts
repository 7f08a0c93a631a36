import { z } from 'zod';
import { amount, byId, count, effects, id, label, oneOrMore, text } from '../../kernel/schema.ts';
import { addressSchema } from '../../kernel/state.ts';

/** The id is the depth's. */
export const frameSchema = addressSchema.extend({
  /** The run has just begun, so the screen tells the rules. */
  opening: z.boolean().optional(),
  /** The encounter that is being played above this frame, the score before it, and the percent that it pays. */
  meeting: z.object({ id: z.string(), scoreBefore: z.int(), rate: z.int() }).optional(),
});
export type DungeonFrame = z.output<typeof frameSchema>;
export type Meeting = NonNullable<DungeonFrame['meeting']>;

export const ENCOUNTER_KINDS = ['fight', 'riddle', 'rest', 'find', 'gamble', 'bargain', 'guardian'] as const;
const kind = z.enum(ENCOUNTER_KINDS);
export type EncounterKind = z.output<typeof kind>;

/** What waits behind one door. */
const encounter = z.strictObject({
  kind,
  /** It is never dealt, but a run that already has it behind a door can go on. */
  retired: z.boolean().default(false),
  /** What the door calls it, if not by the name of its monster or puzzle. */
  name: label.optional(),
  /** The first and the last depth at which it is dealt, counted from 1. */
  depths: z.tuple([count, count]),
  /** Its own room, instead of one of the depth's. */
  room: id.optional(),
  text: text.optional(),
  monster: id.optional(),
  puzzle: id.optional(),
  talk: id.optional(),
  /** What the door says of a talk, whose stakes the engine cannot sum up. */
  offer: text.optional(),
  /** The seed draws one. */
  lots: z.array(effects).default([]),
  points: amount,
  loot: effects,
});
export type Encounter = z.output<typeof encounter>;

/** One step down. Each of `ways` is a door into it, and lists the kinds or encounters that may be behind. */
const depth = z.strictObject({
  rooms: z.array(id).min(1),
  ways: z.array(oneOrMore(id)).max(3).default([]),
  /** The percent of days on which the third door is there. */
  thirdWay: z.int().min(0).max(100).default(75),
  /** Once the room is dealt with, the hero takes one relic of three. */
  offersRelics: z.boolean().default(false),
});
export type Depth = z.output<typeof depth>;

const twist = z.strictObject({
  name: label,
  text,
  /** Full health, instead of the hero's own. */
  health: count.optional(),
  first: effects,
  /** On the stairs to every room. */
  each: effects,
  afterFight: effects,
  /** Doors tell only their kind, and how hard a fight is. */
  blind: z.boolean().default(false),
  without: oneOrMore(kind).default([]),
  /** Every third door is there, and is of this kind while they last. */
  favours: kind.optional(),
  /** Fights are dealt as if this many rooms further down. */
  deeper: amount,
  /** The percent of its points that each kind pays. */
  pays: z.partialRecord(kind, amount).default({}),
  /** Percent added for each fight just won in a row, at half health or less, and for a kind not yet tried. */
  streak: amount,
  daring: amount,
  novelty: amount,
  /** What each point of health is worth at the end. */
  healthWorth: amount.default(1),
});
export type Twist = z.output<typeof twist>;

/** What a relic does between fights. The id is the relic's. */
const perk = z.strictObject({
  /** When it is taken. */
  first: effects,
  /** The percent added to the points of each kind of door. */
  adds: z.partialRecord(kind, amount).default({}),
  /** When a door of each kind has been won. */
  after: z.partialRecord(kind, effects).default({}),
});
export type Perk = z.output<typeof perk>;

export const sections = {
  depths: byId(depth),
  encounters: byId(encounter),
  twists: byId(twist),
  perks: byId(perk),
};
export const about = {
  /** A dungeon with one life, dealt anew each day. */
  isDaily: z.boolean().default(false),
  /** The bundled campaign whose zones, rooms, monsters, moves, items and riddles this one uses. */
  borrows: id.optional(),
  /** The borrowed riddles are retired. */
  ownRiddlesOnly: z.boolean().default(false),
  /** Only a run begun on older content holds these, so others may take their names. */
  retiredItems: oneOrMore(id).default([]),
  /** After a server is dealt an event or a riddle, it is not dealt again for this many days. */
  daysWithoutRepeat: amount,
};

declare module '../../kernel/campaign.ts' {
  interface Campaign extends Parsed<typeof sections> {}
  interface About extends Parsed<typeof about> {}
}
