import { distance } from '../actors/create.ts';
import type { ArcadeLevel, BossPhase, BossPlan, BossStep } from '../level.ts';
import { slide } from '../movement.ts';
import { type ArcadeState, type Boss, emit } from '../state.ts';
import { approach, divide, opposite, overlaps, type Point, type Side, sideOf, TILE } from '../units.ts';
import { type Attack, SERIES, sweep, VOLLEYS } from './attacks.ts';

const WAKES_WITHIN = { x: 10 * TILE, y: 6 * TILE };
const STAGGER_TICKS = 60;
const FLASH_TICKS = 28;
const HIT_FREEZE = 4;
const BEATEN_FREEZE = 20;
const LEAP_HEIGHT = 4 * TILE;
const AFTER_VOLLEY = 30;

export function sleepingBoss({ posts, width, height }: BossPlan, hits = 0, phase = 0): Boss {
  const post = posts[0] as Point;
  return {
    x: post.x,
    y: post.y,
    width,
    height,
    facing: -1,
    mode: 'asleep',
    act: 'rest',
    guard: 'all',
    hits,
    phase,
    step: 0,
    age: 0,
    flash: 0,
    origin: post,
    target: post,
  };
}

export function patternOf(plan: BossPlan, boss: Boss): BossStep[] {
  return (plan.phases[boss.phase] as BossPhase).pattern;
}

function become(boss: Boss, mode: Boss['mode']): void {
  boss.mode = mode;
  boss.age = 0;
}

function withinPosts({ posts }: BossPlan, x: number): number {
  const columns = posts.map((post) => post.x);
  return Math.max(Math.min(...columns), Math.min(x, Math.max(...columns)));
}

function targetOf(plan: BossPlan, { hero }: ArcadeState, boss: Boss, { act, post }: BossStep): Point {
  const chosen = plan.posts[post];
  if (act === 'charge') return { x: chosen?.x ?? withinPosts(plan, boss.facing * 2 ** 30), y: boss.y };
  if (chosen) return chosen;
  if (act === 'rest') return boss.origin;
  return act === 'leap' || act === 'slam'
    ? { x: withinPosts(plan, hero.x), y: boss.y }
    : { x: hero.x, y: hero.y };
}

function beginStep(plan: BossPlan, state: ArcadeState, boss: Boss, index: number): void {
  const pattern = patternOf(plan, boss);
  boss.step = index % pattern.length;
  const step = pattern[boss.step] as BossStep;
  const isRest = step.act === 'rest';
  if (!isRest) boss.facing = sideOf(state.hero.x - boss.x);
  boss.act = step.act;
  boss.guard = step.guard;
  boss.origin = { x: boss.x, y: boss.y };
  boss.target = targetOf(plan, state, boss, step);
  become(boss, isRest ? 'attack' : 'windUp');
  if (!isRest) emit(state, 'windUp', boss);
}

/** Gives whether the boss has arrived. */
function travel(boss: Boss, ticks: number, arc: number): boolean {
  const { origin, target, age } = boss;
  boss.x = origin.x + divide((target.x - origin.x) * age, ticks);
  boss.y =
    origin.y +
    divide((target.y - origin.y) * age, ticks) -
    divide(4 * arc * age * (ticks - age), ticks * ticks);
  return age >= ticks;
}

/** Plays one tick of a step, and gives whether that was its last. */
function perform(plan: BossPlan, attack: Attack): boolean {
  const { level, state, boss, step } = attack;
  const { act, ticks, speed, every } = step;
  if (act === 'glide' || act === 'charge')
    return travel(boss, divide(distance(boss.origin, boss.target), speed) + 1, 0);
  if (act === 'blink') return travel(boss, 1, 0);
  if (act === 'leap' || act === 'slam') {
    const hasLanded = travel(boss, ticks, LEAP_HEIGHT);
    if (hasLanded && act === 'slam') sweep(attack);
    return hasLanded;
  }
  const side = sideOf(state.hero.x - boss.x);
  if (act === 'wind') slide(level, state, side * speed);
  if (act === 'chase') {
    boss.facing = side;
    boss.x = approach(boss.x, withinPosts(plan, state.hero.x), speed);
  }
  const [volley, series] = [VOLLEYS[act], SERIES[act]];
  if (!volley && !series) return boss.age >= ticks;
  const last = volley ? 0 : (step.count - 1) * every;
  const time = boss.age - 1;
  if (time <= last && time % every === 0) {
    (volley ?? series)?.({ ...attack, index: time / every });
    if (time > 0) emit(state, 'attack', boss);
  }
  return time >= last + AFTER_VOLLEY;
}

/** The side from which a shot would bounce off, if there is just one. */
export function guardedSide({ facing }: Boss, guard: Boss['guard']): Side | undefined {
  if (guard === 'left' || guard === 'right') return guard === 'left' ? -1 : 1;
  if (guard === 'front') return facing;
  return guard === 'back' ? opposite(facing) : undefined;
}

function takeHit(level: ArcadeLevel, plan: BossPlan, state: ArcadeState, boss: Boss): void {
  boss.hits++;
  boss.flash = FLASH_TICKS;
  state.freeze = HIT_FREEZE;
  emit(state, 'bossHit', boss);
  const phaseEnds = plan.phases.slice(0, boss.phase + 1).reduce((sum, { health }) => sum + health, 0);
  if (boss.hits < phaseEnds) return;
  for (const actor of state.actors) actor.isGone ||= actor.id >= level.spawns.length;
  const isBeaten = boss.hits === plan.health;
  if (isBeaten) state.freeze = BEATEN_FREEZE;
  else boss.phase++;
  // Hit in the middle of a move, it finishes the move while it reels, and so never stays in the air.
  const isMoving = boss.mode === 'attack' && ['leap', 'slam', 'glide'].includes(boss.act);
  boss.origin = { x: boss.x, y: boss.y };
  if (!isMoving) boss.target = boss.origin;
  boss.guard = 'all';
  become(boss, isBeaten ? 'beaten' : 'stagger');
  emit(state, isBeaten ? 'bossBeaten' : 'bossPhase', boss);
}

function takeShots(level: ArcadeLevel, plan: BossPlan, state: ArcadeState, boss: Boss): void {
  for (const shot of state.actors) {
    if (shot.kind !== 'shot' || shot.isGone || !overlaps(boss, shot.x, shot.y, shot.width, shot.height))
      continue;
    shot.isGone = true;
    if (boss.guard === 'all' || guardedSide(boss, boss.guard) === -shot.facing) emit(state, 'blocked', shot);
    else if (boss.flash === 0) takeHit(level, plan, state, boss);
  }
}

export function moveBoss(level: ArcadeLevel, state: ArcadeState): void {
  const { boss, hero } = state;
  const plan = level.boss;
  if (!boss || !plan) return;
  boss.age++;
  if (boss.flash > 0) boss.flash--;
  if (boss.mode === 'beaten') return;
  const step = patternOf(plan, boss)[boss.step] as BossStep;
  if (boss.mode === 'asleep') {
    const isNear = Math.abs(hero.x - boss.x) <= WAKES_WITHIN.x && Math.abs(hero.y - boss.y) <= WAKES_WITHIN.y;
    if (!isNear || !state.isGateOpen) return;
    become(boss, 'stagger');
    emit(state, 'bossWake', boss);
  } else if (boss.mode === 'stagger') {
    if (travel(boss, STAGGER_TICKS, 0)) beginStep(plan, state, boss, 0);
  } else if (boss.mode === 'windUp') {
    if (boss.age >= step.windUp) {
      become(boss, 'attack');
      emit(state, 'attack', boss);
    }
  } else if (perform(plan, { level, state, boss, step, index: 0 })) {
    beginStep(plan, state, boss, boss.step + 1);
  }
  takeShots(level, plan, state, boss);
}
