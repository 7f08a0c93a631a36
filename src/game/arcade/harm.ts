import { isHarmful, populate } from './actors/index.ts';
import { sleepingBoss } from './boss/fight.ts';
import { type ArcadeLevel, CELL } from './level.ts';
import { type ArcadeState, emit, type Hero } from './state.ts';
import { cellOf } from './terrain.ts';
import { HALF_TILE, overlaps, type Point, TILE } from './units.ts';

/** The part of the hero that can be hurt, and how far it is above the feet. */
const HURT_BOX = { width: 360, height: 600, lift: 100 };
/** A boss's outline hurts only this far in. */
const BOSS_MARGIN = 160;
const HURT_FREEZE = 8;
const HURT_TICKS = 32;
const SAFE_TICKS = 90;

export function heroAt({ x, y }: Point, isArmed: boolean): Hero {
  return {
    x,
    y,
    vx: 0,
    vy: 0,
    facing: 1,
    pose: 'stand',
    isGrounded: true,
    isArmed,
    riding: -1,
    safe: 0,
    hurt: 0,
    coyote: 1,
    jumpBuffer: 0,
    lift: 0,
    springLift: 0,
    reload: 0,
  };
}

function touchesEnemy({ hero, actors, boss }: ArcadeState): boolean {
  const { width, height, lift } = HURT_BOX;
  const y = hero.y - lift;
  for (const actor of actors) {
    if (overlaps(actor, hero.x, y, width, height) && !actor.isGone && isHarmful(actor)) return true;
  }
  if (!boss || boss.mode === 'beaten') return false;
  return overlaps(boss, hero.x, y - BOSS_MARGIN, width - 2 * BOSS_MARGIN, height - BOSS_MARGIN);
}

/** The blink after a checkpoint is proof against enemies, but not against the ground. */
export function checkHarm(level: ArcadeLevel, state: ArcadeState): void {
  const { hero } = state;
  if (hero.safe > 0) hero.safe--;
  const hasFallen = hero.y > (level.height + 1) * TILE;
  const isBurnt = (hero.y - 1) % TILE >= HALF_TILE && (cellOf(level, hero.x, hero.y - 1) & CELL.deadly) !== 0;
  if (!hasFallen && !isBurnt && (hero.safe > 0 || !touchesEnemy(state))) return;
  state.harm++;
  if (!state.isAssisted) state.lives--;
  state.freeze = HURT_FREEZE;
  hero.hurt = HURT_TICKS;
  hero.pose = 'hurt';
  hero.vx = hero.vy = 0;
  emit(state, hasFallen ? 'fall' : 'hurt', hero);
}

export function lose(state: ArcadeState): void {
  state.outcome = 'lost';
  emit(state, 'lost', state.hero);
}

export function recover(level: ArcadeLevel, state: ArcadeState): void {
  const { hero, boss } = state;
  if (--hero.hurt > 0) return;
  if (state.lives === 0) {
    lose(state);
    return;
  }
  state.hero = heroAt(level.checkpoints[state.checkpoint] ?? level.start, hero.isArmed);
  state.hero.safe = SAFE_TICKS;
  state.crumbles = [];
  state.actors = [];
  populate(level, state);
  if (level.boss && boss && boss.mode !== 'beaten')
    state.boss = sleepingBoss(level.boss, boss.hits, boss.phase);
  emit(state, 'respawn', state.hero);
}
