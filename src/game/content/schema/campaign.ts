import { z } from 'zod';
import { achievement } from './achievements.ts';
import { area, note, person, place, shop } from './areas.ts';
import { campaignArt } from './art.ts';
import { monster, move } from './battle.ts';
import { amount, byId, count, id, label, text } from './common.ts';
import { depth, encounter, twist } from './descent.ts';
import { dialogue } from './dialogues.ts';
import { item } from './items.ts';
import { stageLevel, stageSettings } from './levels.ts';
import { puzzle, riddle } from './puzzles.ts';
import { cache, roamer, room, zone } from './rooms.ts';
import { condition, passage } from './script.ts';

const heroLevel = z.strictObject({
  xp: amount,
  health: count,
  magic: amount,
  attack: amount,
  defence: amount,
});
export type HeroLevel = z.output<typeof heroLevel>;

const goal = z.strictObject({ text, at: id.optional(), until: condition.optional() });

const about = z.strictObject({
  id,
  title: text,
  subtitle: text,
  /** Its place in the picker. Help and the leaderboard show a newcomer the first. */
  order: z.int().default(100),
  /** A descent with one life, dealt anew each day. */
  isDaily: z.boolean().default(false),
  /** The bundled campaign whose zones, rooms, monsters, moves, items and riddles this one uses. */
  borrows: id.optional(),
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
  picture: campaignArt.optional(),
  stage: stageSettings.optional(),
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

const sections = {
  zones: byId(zone),
  rooms: byId(room),
  roamers: byId(roamer),
  caches: byId(cache),
  items: byId(item),
  moves: byId(move),
  monsters: byId(monster),
  puzzles: byId(puzzle),
  riddles: byId(riddle),
  dialogues: byId(dialogue),
  areas: byId(area),
  places: byId(place),
  people: byId(person),
  notes: byId(note),
  shops: byId(shop),
  levels: byId(stageLevel),
  depths: byId(depth),
  encounters: byId(encounter),
  twists: byId(twist),
  achievements: byId(achievement),
};

export const campaignSchema = z.strictObject({ about, ...sections });
export type Campaign = z.output<typeof campaignSchema>;

export type Section = keyof typeof sections;
export const SECTIONS = Object.keys(sections) as Section[];

/** Looks up an id that the reference checks have already vouched for. */
export function entry<S extends Section>(campaign: Campaign, section: S, key: string): Campaign[S][string] {
  const found = campaign[section][key];
  if (!found) throw new Error(`${campaign.about.id} has no "${key}" among its ${section}`);
  return found as Campaign[S][string];
}
