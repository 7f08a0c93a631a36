import { z } from 'zod';
import { campaignArt } from './art.ts';
import { monster, move } from './battle.ts';
import { byId, count, id, label, text } from './common.ts';
import { dialogue } from './dialogues.ts';
import { item } from './items.ts';
import { puzzle, riddle } from './puzzles.ts';
import { cache, roamer, room, zone } from './rooms.ts';
import { condition, passage } from './script.ts';

const points = z.int().min(0).default(0);

const about = z.strictObject({
  id,
  title: text,
  subtitle: text,
  /** Its place in the picker. The first is the one a newcomer is given. */
  order: z.int().default(100),
  blurb: text.pipe(z.string().max(100)),
  intro: passage,
  help: passage,
  start: id,
  hero: z.strictObject({ name: label, health: count, bagSlots: count.max(12), items: byId(count) }),
  saving: z.strictObject({ when: condition, otherwise: text }).optional(),
  victory: passage.default([]),
  defeat: passage,
  picture: campaignArt.optional(),
  criticalFactor: count.default(3),
  healthPerGate: points,
  points: z.strictObject({ room: points, puzzle: points, hint: points, gate: points, defeat: points }),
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
