import type { Direction } from '../campaign/schema/rooms.ts';

export interface MapSquare {
  /** Forward is +y. */
  at: readonly [number, number];
  colour: string;
  /** Written on the square. An unexplored one has none. */
  label?: string;
  icon?: string;
  mark?: 'here' | 'gate' | 'guarded' | 'danger' | 'unexplored';
  /** The ways out that the player knows of. */
  links: { direction: Direction; isShut: boolean }[];
}

export interface MapPicture {
  kind: 'map';
  alt: string;
  title: string;
  caption: string;
  /** What the compass calls the top. */
  up: string;
  squares: MapSquare[];
}

/** All that a drawing depends on, and nothing about the player, so that equal pictures are drawn once. */
export type Picture = MapPicture;
