import { type ArcadeLevel, CELL } from './level.ts';
import { type ArcadeState, emit, HERO_HEIGHT, HERO_WIDTH, type Hero } from './state.ts';
import { cellAt, cellOf, cellsIn, drop, wallBits } from './terrain.ts';
import { approach, HALF_TILE, KEY, type Keys, sideOf, TILE, tileOf } from './units.ts';

const RUN = 128;
const GROUND_ACCELERATION = 24;
const AIR_ACCELERATION = 18;
export const GRAVITY = 24;
/** Gravity is halved below this speed, while the key is held. */
const APEX_SPEED = 80;
export const MAX_FALL = 300;
const JUMP = 224;
const JUMP_LIFT_TICKS = 11;
const SPRING = 380;
const SPRING_LIFT_TICKS = 10;
const COYOTE_TICKS = 6;
const BUFFER_TICKS = 6;
/** How far a head slides round a corner, and how high a lip the feet step onto in the air. */
const CORNER = 448;
const LIP = 192;
const CLIMB = 86;
const SWIM = 86;
const SWIM_ACCELERATION = 10;
const SINK = 12;
const PUSH = 52;
const HALF_WIDTH = HERO_WIDTH / 2;

function axis(keys: Keys, less: number, more: number): number {
  return Number((keys & more) !== 0) - Number((keys & less) !== 0);
}

function fits(level: ArcadeLevel, state: ArcadeState, x: number, y: number): boolean {
  return (cellsIn(level, x, y, HERO_WIDTH, HERO_HEIGHT) & wallBits(state.isGateOpen)) === 0;
}

/** Gives whether the hero went the whole way. */
export function slide(level: ArcadeLevel, state: ArcadeState, by: number): boolean {
  if (by === 0) return true;
  const { hero } = state;
  const x = hero.x + by;
  const lip = hero.y % TILE;
  if (!fits(level, state, x, hero.y)) {
    const mayStepUp = hero.vy >= 0 && lip <= LIP && fits(level, state, x, hero.y - lip);
    if (!mayStepUp) {
      hero.x =
        by > 0
          ? tileOf(x + HALF_WIDTH - 1) * TILE - HALF_WIDTH
          : (tileOf(x - HALF_WIDTH) + 1) * TILE + HALF_WIDTH;
      return false;
    }
    hero.y -= lip;
  }
  hero.x = x;
  return true;
}

/** The sideways step that takes a rising head past a corner, or 0. It never opposes the hero's own motion. */
function roundCorner(level: ArcadeLevel, state: ArcadeState, y: number): number {
  const { x, vx } = state.hero;
  const left = -((x + HALF_WIDTH) % TILE);
  const right = TILE - ((x - HALF_WIDTH) % TILE);
  if (vx <= 0 && -left <= CORNER && fits(level, state, x + left, y)) return left;
  return vx >= 0 && right <= CORNER && fits(level, state, x + right, y) ? right : 0;
}

function rise(level: ArcadeLevel, state: ArcadeState, by: number): void {
  const { hero } = state;
  const y = hero.y - by;
  const isClear = fits(level, state, hero.x, y);
  const shift = isClear ? 0 : roundCorner(level, state, y);
  if (isClear || shift !== 0) {
    hero.x += shift;
    hero.y = y;
    return;
  }
  hero.y = (tileOf(y - HERO_HEIGHT) + 1) * TILE + HERO_HEIGHT;
  hero.vy = hero.lift = hero.springLift = 0;
}

function stepOnCrumbling(level: ArcadeLevel, state: ArcadeState): void {
  const { x, y } = state.hero;
  const row = tileOf(y);
  for (let column = tileOf(x - HALF_WIDTH); column <= tileOf(x + HALF_WIDTH - 1); column++) {
    const spot = row * level.width + column;
    if (!(cellAt(level, column, row) & CELL.crumbling) || state.crumbles.some((it) => it.spot === spot))
      continue;
    state.crumbles = [...state.crumbles, { spot, since: state.clock }];
    emit(state, 'crumble', { x: column * TILE + HALF_TILE, y });
  }
}

function landOnMover(state: ArcadeState, fromY: number): boolean {
  const { hero } = state;
  for (const mover of state.actors) {
    if (mover.kind !== 'mover' || Math.abs(mover.x - hero.x) * 2 >= mover.width + HERO_WIDTH) continue;
    const top = mover.y - mover.height;
    if (fromY > Math.max(top, top - mover.vy) || hero.y < top) continue;
    hero.y = top;
    hero.riding = mover.id;
    return true;
  }
  return false;
}

function fall(level: ArcadeLevel, state: ArcadeState, isDropping: boolean): boolean {
  const { hero } = state;
  const fromY = hero.y;
  const floor = drop(level, state, hero, HERO_WIDTH, hero.vy);
  if (landOnMover(state, fromY)) {
    if (fits(level, state, hero.x, hero.y)) return true;
    hero.y = fromY;
    hero.riding = -1;
  }
  if (floor && isDropping && !(floor & wallBits(state.isGateOpen))) {
    hero.y++;
    return false;
  }
  if (floor & CELL.crumbling) stepOnCrumbling(level, state);
  return floor !== 0;
}

function beCarried(level: ArcadeLevel, state: ArcadeState, around: number): void {
  const { hero } = state;
  const mover = hero.riding < 0 ? undefined : state.actors.find(({ id }) => id === hero.riding);
  if (mover) {
    slide(level, state, mover.vx);
    if (mover.vy < 0) rise(level, state, -mover.vy);
    else drop(level, state, hero, HERO_WIDTH, mover.vy);
  }
  const below = hero.isGrounded ? cellOf(level, hero.x, hero.y) : 0;
  slide(
    level,
    state,
    PUSH * axis(around | (below & CELL.solid ? below : 0), CELL.pushesLeft, CELL.pushesRight),
  );
}

function jump(state: ArcadeState): void {
  const { hero } = state;
  hero.vy = -JUMP;
  hero.lift = JUMP_LIFT_TICKS;
  hero.coyote = hero.jumpBuffer = 0;
  hero.pose = 'jump';
  emit(state, 'jump', hero);
}

function runAndJump(state: ArcadeState, keys: Keys, across: number): void {
  const { hero } = state;
  const isHeld = (keys & KEY.up) !== 0;
  hero.vx = approach(hero.vx, across * RUN, hero.isGrounded ? GROUND_ACCELERATION : AIR_ACCELERATION);
  hero.lift = isHeld ? Math.max(hero.lift - 1, 0) : 0;
  if (hero.springLift > 0) hero.springLift--;
  const gravity = isHeld && Math.abs(hero.vy) < APEX_SPEED ? GRAVITY / 2 : GRAVITY;
  if (hero.lift === 0 && hero.springLift === 0) hero.vy = approach(hero.vy, MAX_FALL, gravity);
  hero.pose = hero.vy < 0 ? 'jump' : 'fall';
  if (hero.jumpBuffer > 0 && hero.coyote > 0) jump(state);
}

function climb(hero: Hero, across: number, down: number): void {
  const middle = tileOf(hero.x) * TILE + HALF_TILE;
  hero.vx = across === 0 ? approach(hero.x, middle, CLIMB) - hero.x : across * CLIMB;
  hero.vy = down * CLIMB;
  hero.lift = hero.springLift = hero.jumpBuffer = 0;
  hero.pose = 'climb';
}

function swim(hero: Hero, across: number, down: number): void {
  const brake = Math.abs(hero.vy) > SWIM ? 3 : 1;
  hero.vx = approach(hero.vx, across * SWIM, SWIM_ACCELERATION);
  hero.vy = approach(hero.vy, down === 0 ? SINK : down * SWIM, SWIM_ACCELERATION * brake);
  hero.lift = hero.springLift = 0;
  hero.pose = 'swim';
}

/** Sets the hero's speed and pose, by what the hero is in. */
function steer(level: ArcadeLevel, state: ArcadeState, keys: Keys, around: number): void {
  const { hero } = state;
  const across = axis(keys, KEY.left, KEY.right);
  const down = axis(keys, KEY.up, KEY.down);
  const was = hero.pose;
  const isAtLadder = ((around | cellOf(level, hero.x, hero.y - 1)) & CELL.ladder) !== 0;
  // A hero who runs past a ladder, or is still being lifted by a jump, is not trying to catch it.
  const isPassing = hero.lift > 0 || (hero.isGrounded && across !== 0);
  const isWet = (around & CELL.water) !== 0;
  if (across !== 0) hero.facing = sideOf(across);
  if (isAtLadder && (was === 'climb' || (down !== 0 && !isPassing))) {
    climb(hero, across, down);
  } else if (isWet && hero.springLift === 0) {
    if (was !== 'swim') emit(state, 'splash', hero);
    swim(hero, across, down);
  } else {
    const leapsOff = down < 0 && (was === 'swim' || (was === 'climb' && across !== 0));
    if (was === 'climb') hero.vy = 0;
    runAndJump(state, keys, across);
    if (leapsOff && hero.lift === 0) jump(state);
  }
}

function bounce(level: ArcadeLevel, state: ArcadeState): void {
  const { hero } = state;
  const isLow = (hero.y - 1) % TILE >= HALF_TILE;
  if (hero.vy < 0 || !isLow || !(cellsIn(level, hero.x, hero.y, HERO_WIDTH, 1) & CELL.spring)) return;
  hero.y = (tileOf(hero.y - 1) + 1) * TILE;
  hero.vy = -SPRING;
  hero.springLift = SPRING_LIFT_TICKS;
  hero.coyote = hero.lift = 0;
  hero.isGrounded = false;
  hero.pose = 'jump';
  emit(state, 'spring', hero);
}

export function moveHero(level: ArcadeLevel, state: ArcadeState, keys: Keys): void {
  const { hero } = state;
  const around = cellOf(level, hero.x, hero.y - HERO_HEIGHT / 2);
  beCarried(level, state, around);
  steer(level, state, keys, around);
  if (hero.jumpBuffer > 0) hero.jumpBuffer--;
  if (hero.coyote > 0) hero.coyote--;
  if (!slide(level, state, hero.vx)) hero.vx = 0;

  const wasGrounded = hero.isGrounded;
  hero.riding = -1;
  if (hero.vy < 0) rise(level, state, -hero.vy);
  hero.isGrounded = hero.vy >= 0 && fall(level, state, (keys & KEY.down) !== 0);
  if (hero.isGrounded || hero.pose === 'climb') hero.coyote = COYOTE_TICKS;
  if (hero.isGrounded) {
    if (!wasGrounded && hero.pose === 'fall' && hero.vy > GRAVITY) emit(state, 'land', hero);
    if (hero.pose !== 'swim') hero.pose = hero.vx === 0 ? 'stand' : 'run';
    hero.vy = 0;
  }
  bounce(level, state);
}

/** Remembers a fresh press of up, even during a freeze, for the jump that it may soon allow. */
export function bufferJump(state: ArcadeState, keys: Keys): void {
  if (keys & ~state.keys & KEY.up) state.hero.jumpBuffer = BUFFER_TICKS + 1;
}
