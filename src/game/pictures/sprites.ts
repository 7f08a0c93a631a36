import { z } from 'zod';
import { id, orJust } from '../kernel/schema.ts';
import { colour, palette, scenery } from './schema.ts';

export const spriteKind = z.enum([
  'hero',
  'rival',
  'boss',
  'monster',
  'seaLion',
  'barrel',
  'bomb',
  'shark',
  'point',
  'weapon',
  'secret',
  'checkpoint',
]);
export type SpriteKind = z.output<typeof spriteKind>;

const doll = z.enum(['explorer', 'student', 'graduate', 'princess', 'groom', 'granny', 'professor']);
export type Doll = z.output<typeof doll>;

const paper = z.enum(['essay', 'report', 'thesis']);
export type Paper = z.output<typeof paper>;

const spriteKeys = z.strictObject({
  icon: id.optional(),
  doll: doll.optional(),
  paper: paper.optional(),
  colour: colour.optional(),
  /** Shows through an icon's holes. */
  inner: colour.optional(),
  /** For an icon that faces left. */
  flip: z.boolean().optional(),
});
export type Sprite = z.output<typeof spriteKeys>;

function isOne(...shapes: unknown[]): boolean {
  return shapes.filter(Boolean).length === 1;
}

export const sprite = orJust(
  'icon',
  spriteKeys.refine((it) => isOne(it.icon, it.doll, it.paper), 'a sprite has one of icon, doll and paper'),
);

const backdrop = z.enum([
  'jungle',
  'volcano',
  'sea',
  'bunting',
  'chalkboard',
  'notebook',
  'library',
  'lab',
  'dorm',
  'campus',
]);
export type PlatformerBackdrop = z.output<typeof backdrop>;

const texture = z.enum(['earth', 'rock', 'planks', 'cake', 'brick', 'books', 'tiles', 'hatching']);
export type Texture = z.output<typeof texture>;

export const platformerArt = z
  .strictObject({
    palette,
    backdrop,
    /** Icons that stand in the distance. */
    props: z.array(id).max(6),
    ground: z.strictObject({ texture, colour, top: colour }),
    platform: colour,
    ladder: z.strictObject({ style: z.enum(['rungs', 'vine']), colour }),
    water: colour,
    lava: colour,
    shot: colour,
    sprites: z.partialRecord(spriteKind, sprite),
  })
  .partial();
export type PlatformerArt = z.output<typeof platformerArt>;

const castMember = spriteKeys
  .extend({
    /** Borrows the level's sprite of this kind. */
    like: spriteKind.optional(),
    size: z.number().min(20).max(300).optional(),
    /** Pixels above the ground. */
    lift: z.number().min(0).max(250).optional(),
  })
  .refine(
    (it) => isOne(it.like, it.icon, it.doll, it.paper),
    'one of the cast has one of like, icon, doll and paper',
  );
export type CastMember = z.output<typeof castMember>;

/** A story scene, played on the scenery of the level beneath it. */
export const tableau = platformerArt.extend({
  shows: scenery.shape.shows,
  cast: z.array(orJust('like', castMember)).min(1).max(6),
  mood: z.enum(['title', 'party', 'gloom']).optional(),
});
export type Tableau = z.output<typeof tableau>;

/** Each key of `over` replaces that of `under`, but sprites are replaced one by one. */
export function layerArt(under: PlatformerArt = {}, over: PlatformerArt = {}): PlatformerArt {
  return { ...under, ...over, sprites: { ...under.sprites, ...over.sprites } };
}
