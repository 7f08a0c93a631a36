import { z } from 'zod';
import { colour, palette, scenery } from './art.ts';
import { byId, count, id, label, orJust, text } from './common.ts';
import { condition, effects, passage } from './script.ts';

export const DIRECTIONS = ['forward', 'left', 'right', 'back'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** Forward is up the map. */
export const STEP: Record<Direction, readonly [number, number]> = {
  forward: [0, 1],
  left: [-1, 0],
  right: [1, 0],
  back: [0, -1],
};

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

export const thing = z.strictObject({
  label,
  when: condition.optional(),
  text: passage.default([]),
  first: effects,
  again: passage.optional(),
  once: z.boolean().default(false),
  talk: id.optional(),
  puzzle: id.optional(),
  shop: id.optional(),
  goTo: id.optional(),
});
export type Thing = z.output<typeof thing>;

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

const candidateRooms = z.array(id).min(1);

/** A monster that the seed puts in one of its rooms. */
export const roamer = z.strictObject({ monster: id, rooms: candidateRooms, text, loot: effects });

/** A thing that the seed puts in one of its rooms. */
export const cache = z.strictObject({ ...thing.shape, rooms: candidateRooms, sight: text });
