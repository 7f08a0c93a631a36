import type { Likeness, MonsterLook, Palette, Scenery, Strike } from '../content/schema/art.ts';
import type { Direction } from '../content/schema/rooms.ts';
import type { BlowResult } from './events.ts';
import type { StagePicture, TableauPicture } from './stage-picture.ts';

export interface MapSquare {
  /** Forward is +y. */
  at: readonly [number, number];
  colour: string;
  /** Written on the square. An unexplored one has none. */
  label?: string;
  icon?: string;
  /** The hero's icon, on the square marked `here`, where the campaign has its own. */
  hero?: string;
  mark?: 'here' | 'gate' | 'guarded' | 'danger' | 'unexplored' | 'goal' | 'path';
  /** The ways out that the player knows of. */
  links: Doorway[];
}

export interface MapPicture {
  kind: 'map';
  alt: string;
  title: string;
  caption: string;
  /** What the compass calls the top. */
  up: string;
  /** The stops of a longer road, and the index of this one. */
  journey?: { stops: string[]; stage: number };
  squares: MapSquare[];
}

/** What every picture of one place shares. */
export interface Setting {
  scenery: Scenery;
  /** A single colour stands for a palette made from it. */
  palette: Palette | string;
  /** The hero's icon, where the campaign has its own. */
  hero?: string;
  /** Tells apart places that are described alike. */
  seed?: string;
}

interface Titled {
  alt: string;
  title: string;
  caption: string;
  setting: Setting;
}

export interface Doorway {
  direction: Direction;
  isShut: boolean;
}

export interface RoomPicture extends Titled {
  kind: 'room';
  doorways: Doorway[];
}

export interface StandoffPicture extends Titled {
  kind: 'standoff';
  foe: MonsterLook;
}

export interface Portrait {
  name: string;
  likeness: Likeness;
}

/** A place with no doorways, and whoever is met there. */
export interface VistaPicture extends Titled {
  kind: 'vista';
  portrait?: Portrait;
  foe?: MonsterLook;
  /** The title is set large and in the middle, as on a title page. */
  isBanner?: boolean;
}

export interface DefeatPicture extends Titled {
  kind: 'defeat';
}

export interface Fighter {
  name: string;
  health: number;
  maxHealth: number;
  /** The health that this turn cost it. */
  lost: number;
  /** How the blow aimed at it this turn fell. */
  suffered?: BlowResult;
}

export interface BattlePicture {
  kind: 'battle';
  alt: string;
  setting: Setting;
  look: MonsterLook;
  isAtGate: boolean;
  hero: Fighter;
  foe: Fighter;
  strike?: Strike;
}

/** All that a drawing depends on, and nothing about the player, so that equal pictures are drawn once. */
export type Picture =
  | MapPicture
  | RoomPicture
  | VistaPicture
  | StandoffPicture
  | BattlePicture
  | DefeatPicture
  | StagePicture
  | TableauPicture;
