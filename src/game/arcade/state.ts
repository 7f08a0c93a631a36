import type { BossAct, Guard, SpawnKind } from './level.ts';
import type { Box, Keys, Point, Side } from './units.ts';

/** The hero's body, against walls. The drawing may be a whole tile. */
export const HERO_WIDTH = 640;
export const HERO_HEIGHT = 896;
/** A crumbling tile shakes until the first age, and is gone until the second. */
export const CRUMBLE_FALLS = 36;
export const CRUMBLE_RETURNS = 180;

export type Pose = 'stand' | 'run' | 'jump' | 'fall' | 'climb' | 'swim' | 'hurt';

export interface Hero extends Point {
  vx: number;
  vy: number;
  facing: Side;
  pose: Pose;
  isGrounded: boolean;
  isArmed: boolean;
  /** The id of the moving platform underfoot, or -1. */
  riding: number;
  /** The rest count ticks down to 0. While `safe` the hero blinks, and while `hurt` waits for the checkpoint. */
  safe: number;
  hurt: number;
  coyote: number;
  jumpBuffer: number;
  lift: number;
  springLift: number;
  reload: number;
}

/**
 * A `shot` is the hero's. A `bolt` flies straight, a `lob` in an arc, and a `wave` along the floor. A `strike`
 * is an area that is marked during its wind-up and then hurts, as a jet's flame does. A `blast` is a bomb's.
 */
export type ActorKind = SpawnKind | 'barrel' | 'shot' | 'bolt' | 'lob' | 'wave' | 'strike' | 'blast';

/** `spent` is a bomb that has gone off and will return: it is not drawn. */
export type ActorMode = 'idle' | 'windUp' | 'attack' | 'recover' | 'spent';

export interface Actor extends Box {
  /** The same from tick to tick. An id below `level.spawns.length` is an index of it. */
  id: number;
  kind: ActorKind;
  vx: number;
  vy: number;
  facing: Side;
  mode: ActorMode;
  /** Ticks left in this mode. */
  timer: number;
  isGone: boolean;
}

export interface Boss extends Box {
  facing: Side;
  mode: 'asleep' | 'stagger' | 'windUp' | 'attack' | 'beaten';
  act: BossAct;
  guard: Guard;
  /** Out of `level.boss.health`. */
  hits: number;
  phase: number;
  step: number;
  /** Ticks spent in this mode. */
  age: number;
  /** Ticks left of the flash after a hit, in which it takes no other. */
  flash: number;
  /** The ends of its present move. During a wind-up, `target` is where it will go or aim. */
  origin: Point;
  target: Point;
}

export type ArcadeEventType =
  | 'jump'
  | 'land'
  | 'spring'
  | 'splash'
  | 'crumble'
  | 'shoot'
  /** A shot met a wall, or something that shots do not hurt. */
  | 'blocked'
  | 'kill'
  | 'point'
  | 'weapon'
  | 'secret'
  | 'checkpoint'
  | 'gateOpen'
  | 'exitOpen'
  /** The hero has just come up to the exit, and it is shut. */
  | 'exitShut'
  | 'windUp'
  | 'attack'
  | 'blast'
  | 'bossWake'
  | 'bossHit'
  | 'bossPhase'
  | 'bossBeaten'
  | 'hurt'
  | 'fall'
  | 'respawn'
  | 'won'
  | 'lost';

export interface ArcadeEvent extends Point {
  type: ArcadeEventType;
}

export interface ArcadeState {
  /** Ticks played, which is the level's time. */
  tick: number;
  /** Ticks in which the world moved: a freeze stops it. */
  clock: number;
  freeze: number;
  outcome: 'playing' | 'won' | 'lost';
  /** Lost with lives left means that the rival finished first. */
  lives: number;
  /** How often the hero has come to harm. */
  harm: number;
  isAssisted: boolean;
  keys: Keys;
  hero: Hero;
  /** Only those near the hero. */
  actors: Actor[];
  nextId: number;
  boss: Boss | undefined;
  rival: (Point & { facing: Side }) | undefined;
  /** One for each of `level.pickups`. */
  taken: readonly boolean[];
  points: number;
  /** The ids of the level's own monsters and flyers that were shot. */
  killed: readonly number[];
  hasSecret: boolean;
  isGateOpen: boolean;
  isExitOpen: boolean;
  isAtExit: boolean;
  /** An index of `level.checkpoints`, or -1 for the start. */
  checkpoint: number;
  /** The crumbling tiles that were stepped on, by index of `level.tiles`. Their age is `clock - since`. */
  crumbles: readonly { spot: number; since: number }[];
  /** What happened during this tick. */
  events: ArcadeEvent[];
}

export interface RunOptions {
  lives: number;
  /** No life is ever lost and the rival is slower. Such a run is never ranked. */
  isAssisted: boolean;
}

export function emit(state: ArcadeState, type: ArcadeEventType, { x, y }: Point): void {
  state.events.push({ type, x, y });
}

export function isFighting(boss: Boss | undefined): boss is Boss {
  return boss !== undefined && boss.mode !== 'asleep' && boss.mode !== 'beaten';
}
