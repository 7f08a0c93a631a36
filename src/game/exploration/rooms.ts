import { z } from 'zod';
import { byId, condition, count, effects, id, label, orJust, passage, text } from '../kernel/schema.ts';
import { colour, palette, scenery } from '../pictures/schema.ts';
import { DIRECTIONS } from './directions.ts';
import { thing } from './interactables.ts';

const exit = orJust(
  'to',
  z.strictObject({
    to: id,
    text: text.optional(),
    puzzle: id.optional(),
    when: condition.optional(),
    shut: text.optional(),
  }),
);
export type Exit = z.output<typeof exit>;

const gate = z.strictObject({
  number: count,
  name: label,
  monster: id,
  dialogue: id,
  victory: passage,
  reward: effects,
  last: z.boolean().default(false),
});
export type Gate = z.output<typeof gate>;

export const room = z.strictObject({
  number: count,
  name: label,
  zone: id,
  at: z.tuple([z.int(), z.int()]),
  text: passage,
  exits: z.partialRecord(z.enum(DIRECTIONS), exit).default({}),
  items: byId(count),
  things: byId(thing),
  first: effects,
  gate: gate.optional(),
  ending: z.boolean().default(false),
  picture: scenery.optional(),
});
export type Room = z.output<typeof room>;

export const zone = z.strictObject({
  name: label,
  colour,
  picture: z.strictObject({ palette }).optional(),
});
