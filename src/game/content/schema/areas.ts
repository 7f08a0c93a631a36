import { z } from 'zod';
import { areaLook, colour, likeness, scenery, terrainLook } from './art.ts';
import { asciiMap, byId, count, id, label, oneOrMore, orJust, percent, text } from './common.ts';
import { thing } from './rooms.ts';
import { condition, effects, passage } from './script.ts';

const terrain = z.strictObject({
  name: label,
  text: oneOrMore(text).default([]),
  safe: z.boolean().default(false),
  blocked: text.optional(),
  picture: terrainLook.optional(),
});
export type Terrain = z.output<typeof terrain>;

export const area = z.strictObject({
  name: label,
  colour,
  picture: areaLook.optional(),
  map: asciiMap,
  terrain: z.record(z.string().length(1), terrain),
  danger: percent,
  enemies: z.array(orJust('monster', z.strictObject({ monster: id, talk: id.optional() }))).default([]),
});
export type Area = z.output<typeof area>;

export const place = z.strictObject({
  area: id,
  at: z.tuple([count, count]),
  name: label,
  sign: text.optional(),
  picture: scenery.optional(),
  text: passage,
  safe: z.boolean().default(false),
  person: id.optional(),
  first: effects,
  meet: orJust('talk', z.strictObject({ talk: id, when: condition.optional() })).optional(),
  items: byId(count),
  things: byId(thing),
});
export type Place = z.output<typeof place>;

export const person = z.strictObject({ name: label, picture: likeness.optional() });

export const note = z.strictObject({ title: label, fact: text.optional(), invented: text.optional() });

export const shop = z.strictObject({
  name: label,
  person: id.optional(),
  text: passage,
  sells: z.array(id).max(8).default([]),
  buys: z.boolean().default(false),
  rest: z.int().min(0).optional(),
});
export type Shop = z.output<typeof shop>;
