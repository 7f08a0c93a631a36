import type { PlatformerArt } from '../../pictures/sprites.ts';
import type { ActorKind, BossAct, TileKind } from './schema.ts';

/** Column and row within the viewport, from its top left. Paths and lanes may reach outside it. */
export type Cell = [x: number, y: number];
export type Facing = 'left' | 'right';

export interface PlatformerActor {
  kind: ActorKind;
  at: Cell;
  facing: Facing;
  /** The tiles that it enters on the next beat, in order. */
  path: Cell[];
  /** The two ends of the stretch that it patrols. */
  lane?: [Cell, Cell];
  isCharging?: boolean;
  /** Beats until it blasts, the next being 1. */
  fuse?: number;
}

export interface Landing {
  /** The id of the pad's choice, such as `leap-left`. */
  move: string;
  path: Cell[];
  at: Cell;
  /** The jump would cost a life, on the way or where it ends. */
  isHarmful?: boolean;
}

export interface PlatformerPicture {
  kind: 'stage';
  alt: string;
  colour: string;
  /** The `picture` of `about.stage`, and over it the level's. */
  art: PlatformerArt;
  /** Where the viewport lies in the level, and the level's width and height. */
  origin: Cell;
  levelSize: Cell;
  /** Rows from the top. What has been gathered, and an open gate, are gone. */
  tiles: TileKind[][];
  /** The tiles in water, whatever else they hold. */
  water: Cell[];
  isExitOpen: boolean;
  hero: { at: Cell; facing: Facing; isArmed: boolean };
  actors: PlatformerActor[];
  marks: Cell[];
  trail: Cell[];
  shot: Cell[];
  /** Where the last move came to harm. */
  hurtAt?: Cell;
  landings: Landing[];
  rival?: { name: string; at: Cell; next: Cell; clicksLeft: number };
  boss?: { name: string; hits: number; of: number; act: BossAct | 'asleep' | 'beaten' };
  hud: {
    level: string;
    lives: number;
    maxLives: number;
    pointName: string;
    points: number;
    of: number;
    par: number;
  };
  phase: 'playing' | 'paused' | 'won' | 'story';
}

declare module '../../kernel/picture.ts' {
  interface Pictures {
    stage: PlatformerPicture;
  }
}
