import type { PlatformerArt, Sprite, SpriteKind } from '../pictures/sprites.ts';
import type { Point } from './units.ts';

export type ArcadeTile =
  | 'air'
  | 'solid'
  | 'platform'
  | 'ladder'
  | 'water'
  | 'lava'
  | 'spikes'
  | 'falseWall'
  | 'crumbling'
  | 'spring'
  | 'chute'
  | 'turret'
  | 'jet'
  | 'beltLeft'
  | 'beltRight'
  | 'currentLeft'
  | 'currentRight'
  | 'gate';

/** What a tile does, as bits of `ArcadeLevel.cells`. */
export const CELL = {
  solid: 1,
  platform: 2,
  ladder: 4,
  water: 8,
  deadly: 16,
  gate: 32,
  crumbling: 64,
  spring: 128,
  pushesLeft: 256,
  pushesRight: 512,
} as const;

export type SpawnKind =
  'monster' | 'seaLion' | 'flyer' | 'shark' | 'bomb' | 'turret' | 'jet' | 'chute' | 'mover';

export interface Spawn extends Point {
  kind: SpawnKind;
  facing: -1 | 1;
  /** The two ends of the stretch that it moves along. */
  from: Point;
  to: Point;
}

export interface Pickup extends Point {
  kind: 'point' | 'weapon' | 'secret';
}

export const BOSS_ACTS = [
  'rest',
  'glide',
  'blink',
  'leap',
  'slam',
  'charge',
  'chase',
  'aim',
  'fan',
  'ring',
  'sweep',
  'lob',
  'rain',
  'beam',
  'pillar',
  'wind',
  'summon',
] as const;
export type BossAct = (typeof BOSS_ACTS)[number];

export const GUARDS = ['none', 'all', 'front', 'back', 'left', 'right'] as const;
/** The side from which shots bounce off. */
export type Guard = (typeof GUARDS)[number];

export const SUMMONS = ['monster', 'flyer', 'barrel', 'bomb'] as const;

export interface BossStep {
  act: BossAct;
  /** In ticks, as are `ticks` and `every`. */
  windUp: number;
  ticks: number;
  count: number;
  every: number;
  /** Units a tick. */
  speed: number;
  /** Tiles above the boss's feet at which a sweep flies. */
  height: number;
  /** An index of `posts`, or -1 for the hero's place. */
  post: number;
  guard: Guard;
  kind: (typeof SUMMONS)[number];
}

export interface BossPhase {
  health: number;
  lesson?: string;
  pattern: BossStep[];
}

export interface BossPlan {
  name: string;
  wakes?: string;
  lesson?: string;
  /** Lines to show as the fight goes on: see `bossLine`. */
  hits: string[];
  /** The hits that beat it, over all phases. */
  health: number;
  width: number;
  height: number;
  posts: Point[];
  phases: BossPhase[];
}

export interface RivalStop extends Point {
  /** When the rival is here. */
  tick: number;
  /** It arrives by a jump. */
  isJump: boolean;
}

export type ArcadeSpriteKind = SpriteKind | 'flyer' | 'turret' | 'bolt';
export interface ArcadeArt extends Omit<PlatformerArt, 'sprites'> {
  sprites?: Partial<Record<ArcadeSpriteKind, Sprite>>;
}

/** A level ready to play. It is plain JSON, so a page or a worker can be sent it as it is. */
export interface ArcadeLevel {
  id: string;
  /** Eight hex digits, which change with anything that bears on play. */
  hash: string;
  name: string;
  colour: string;
  art: ArcadeArt;
  /** What the counter of points is called, such as ECTS. */
  pointName: string;
  /** Dialogue ids. */
  before?: string;
  after?: string;
  isBonus: boolean;
  /** What the hero finds at the secret. */
  secret?: string;
  /** Advice, shown while the hero is near its place. */
  signs: (Point & { text: string })[];
  /** In tiles. */
  width: number;
  height: number;
  /** Both run along the rows from the top left: `row * width + column`. */
  tiles: ArcadeTile[];
  cells: number[];
  start: Point;
  exit: Point;
  checkpoints: Point[];
  pickups: Pickup[];
  /** How many points there are, and how many pickups (points and the weapon) open the gate. */
  points: number;
  required: number;
  isArmed: boolean;
  spawns: Spawn[];
  /** Ticks from one barrel, flame or turret's shot to the next, and how much later each column's jet is. */
  timing: { barrel: number; jet: number; turret: number; stagger: number };
  boss?: BossPlan;
  rival?: { name: string; route: RivalStop[] };
  /** The ticks in which a practised player wins. */
  par: number;
  /** Places that the search passes in order. They have no part in play. */
  waypoints: Point[];
}
