import { enter, launch, velocityTowards } from '../actors/create.ts';
import { BARREL_SPEED, FUSE } from '../actors/machines.ts';
import { LOB_GRAVITY } from '../actors/projectiles.ts';
import type { ArcadeLevel, BossAct, BossStep } from '../level.ts';
import type { ArcadeState, Boss } from '../state.ts';
import { isWallAt } from '../terrain.ts';
import { divide, HALF_TILE, type Point, TILE } from '../units.ts';

const FLIGHT_TICKS = 240;
const LOB_TICKS = 66;
const MARK_TICKS = 48;
const RAIN_TILES = 7;
const MOST_SUMMONED = 4;
/** Tiles from the hero at which each drop of a rain falls. */
const RAIN_OFFSETS = [0, 2, -2, 0, -3, 3];
/** 256 times the sine of each 24th of a turn, written out because engines need not agree on `Math.sin`. */
const QUARTER = [0, 66, 128, 181, 222, 247, 256, 247, 222, 181, 128, 66];
const SINES = [...QUARTER, ...QUARTER.map((sine) => -sine)];

export interface Attack {
  level: ArcadeLevel;
  state: ArcadeState;
  boss: Boss;
  step: BossStep;
  /** Which of the step's `count` this is, from 0. */
  index: number;
}

function turned({ x, y }: Point, steps: number): Point {
  const sine = SINES[(steps + 24) % 24] as number;
  const cosine = SINES[(steps + 30) % 24] as number;
  return { x: divide(x * cosine - y * sine, 256), y: divide(x * sine + y * cosine, 256) };
}

function middleOf({ x, y, height }: Boss): Point {
  return { x, y: y - height / 2 + 200 };
}

function fire({ state, boss }: Attack, { x, y }: Point): void {
  launch(state, 'bolt', middleOf(boss), x, y, FLIGHT_TICKS);
}

function atHero({ state: { hero }, boss, step }: Attack): Point {
  return velocityTowards(middleOf(boss), { x: hero.x, y: hero.y - 200 }, step.speed);
}

function fan(attack: Attack): void {
  const { count } = attack.step;
  for (let index = 0; index < count; index++) fire(attack, turned(atHero(attack), 2 * index - count + 1));
}

function ring(attack: Attack): void {
  const { count, speed } = attack.step;
  for (let index = 0; index < count; index++)
    fire(attack, turned({ x: speed, y: 0 }, divide(24 * index, count)));
}

export function sweep({ state, boss, step }: Attack): void {
  const from = { x: boss.x, y: boss.y - step.height * TILE };
  for (const side of [-1, 1]) launch(state, 'wave', from, side * step.speed, 0, FLIGHT_TICKS);
}

function lob({ state, boss }: Attack): void {
  const from = middleOf(boss);
  const vy = divide(state.hero.y - from.y, LOB_TICKS) - (LOB_GRAVITY * LOB_TICKS) / 2;
  launch(state, 'lob', from, divide(state.hero.x - from.x, LOB_TICKS), vy, 2 * LOB_TICKS);
}

function rain({ level, state, step, index }: Attack): void {
  const { hero } = state;
  const x = hero.x + (RAIN_OFFSETS[index % RAIN_OFFSETS.length] as number) * TILE;
  let y = hero.y - HALF_TILE;
  while (hero.y - y < RAIN_TILES * TILE && !isWallAt(level, state, x, y - TILE - 200)) y -= TILE;
  enter(state, launch(state, 'bolt', { x, y }, 0, step.speed), 'windUp', MARK_TICKS);
}

function mark(state: ArcadeState, at: Point, width: number, height: number): void {
  const strike = launch(state, 'strike', at);
  strike.width = width;
  strike.height = height;
  enter(state, strike, 'windUp', MARK_TICKS);
}

function summon({ level, state, boss, step: { kind } }: Attack): void {
  const summoned = state.actors.filter((actor) => actor.kind === kind && actor.id >= level.spawns.length);
  if (summoned.length >= MOST_SUMMONED) return;
  const from = { x: boss.x, y: kind === 'flyer' ? boss.y - boss.height : boss.y };
  const actor = launch(
    state,
    kind,
    kind === 'bomb' ? state.hero : from,
    kind === 'barrel' ? BARREL_SPEED : 0,
  );
  actor.facing = boss.facing;
  if (kind === 'bomb') enter(state, actor, 'windUp', FUSE);
}

/** These happen once. */
export const VOLLEYS: Partial<Record<BossAct, (attack: Attack) => void>> = { fan, ring };

/** These happen `count` times, `every` so many ticks. */
export const SERIES: Partial<Record<BossAct, (attack: Attack) => void>> = {
  aim: (attack) => fire(attack, atHero(attack)),
  sweep,
  lob,
  rain,
  summon,
  beam: ({ state }) => mark(state, state.hero, 48 * TILE, 800),
  pillar: ({ state }) => mark(state, { x: state.hero.x, y: state.hero.y + 4 * TILE }, TILE, 14 * TILE),
};
