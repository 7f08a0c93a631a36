import { z } from 'zod';
import { amount, asciiMap, byId, count, id, label, oneOrMore, orJust, text } from '../../kernel/schema.ts';
import { colour } from '../../pictures/schema.ts';
import { platformerArt } from '../../pictures/sprites.ts';

const TILE_KINDS = [
  'air',
  'solid',
  'platform',
  'ladder',
  'water',
  'lava',
  'falseWall',
  'chute',
  'checkpoint',
  'point',
  'weapon',
  'secret',
  'gate',
  'exit',
] as const;
export type TileKind = (typeof TILE_KINDS)[number];

const ACTOR_KINDS = ['monster', 'seaLion', 'barrel', 'bomb', 'shark', 'boss'] as const;
export type ActorKind = (typeof ACTOR_KINDS)[number];

const lookKind = z.enum([...TILE_KINDS, ...ACTOR_KINDS, 'hero', 'rival', 'mark']);
export type LookKind = z.output<typeof lookKind>;

const emoji = z.string().min(1).max(8);
const looks = z
  .partialRecord(lookKind, z.strictObject({ name: label.optional(), emoji: emoji.optional() }))
  .default({});

const bossAct = z.enum([
  'sweep',
  'aim',
  'snap',
  'rest',
  'flail',
  'lob',
  'guard-left',
  'guard-right',
  'crouch',
  'bluff',
  'listen',
  'stall',
  'lurk',
]);
export type BossAct = z.output<typeof bossAct>;

const cycle = z.array(bossAct).min(1).max(8);

const boss = z.strictObject({
  name: label,
  wakes: text.optional(),
  lesson: text.optional(),
  hits: oneOrMore(text),
  /** One for each post, in place of the level's cycle and the boss's lesson. */
  phases: z.array(z.strictObject({ cycle, lesson: text.optional() })).optional(),
});

export const levelSchema = z.strictObject({
  name: label,
  colour: colour.optional(),
  /** The last line whose column the hero has reached is shown. */
  teach: oneOrMore(orJust('text', z.strictObject({ text, from: amount }))).default([]),
  map: asciiMap,
  par: count,
  every: z.literal([4, 6]).default(4),
  unarmed: z.boolean().default(false),
  cycle: cycle.default(['sweep', 'aim', 'rest']),
  /** A game stored while the boss had this cycle keeps its place in the level. */
  formerCycle: cycle.optional(),
  boss: boss.optional(),
  rival: z.strictObject({ name: label, route: z.array(z.tuple([z.int(), z.int()])).min(2) }).optional(),
  secret: text.optional(),
  before: id.optional(),
  after: id.optional(),
  next: id.optional(),
  bonus: z.boolean().default(false),
  looks,
  picture: platformerArt.optional(),
});
export type Level = z.output<typeof levelSchema>;

const platformerSettings = z.strictObject({
  lives: z.enum(['run', 'level']),
  picker: z.boolean().default(false),
  gameOver: id.optional(),
  colour: colour.default('#3b82f6'),
  looks,
  points: z.strictObject({
    level: amount,
    pickup: amount,
    secret: amount,
    life: amount,
    /** Paid in full at par, less `click` for each click over. */
    par: amount,
    click: amount,
  }),
  picture: platformerArt.optional(),
});
export type PlatformerSettings = z.output<typeof platformerSettings>;

export const sections = { levels: byId(levelSchema) };
export const about = { stage: platformerSettings.optional() };

declare module '../../kernel/campaign.ts' {
  interface Campaign extends Parsed<typeof sections> {}
  interface About extends Parsed<typeof about> {}
}
