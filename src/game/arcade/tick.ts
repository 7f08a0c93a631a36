import { moveActors, populate, removeGone } from './actors/index.ts';
import { shoot } from './actors/projectiles.ts';
import { moveBoss, sleepingBoss } from './boss/fight.ts';
import { checkHarm, heroAt, lose, recover } from './harm.ts';
import type { ArcadeLevel } from './level.ts';
import { bufferJump, moveHero } from './movement.ts';
import { gather, tryExit } from './progress.ts';
import { moveRival } from './rival.ts';
import { type ArcadeState, CRUMBLE_RETURNS, type RunOptions } from './state.ts';
import { type Keys, LIVES } from './units.ts';

export function startLevel(
  level: ArcadeLevel,
  { lives = LIVES, isAssisted = false }: Partial<RunOptions> = {},
): ArcadeState {
  const isGateOpen = level.required === 0;
  const state: ArcadeState = {
    tick: 0,
    clock: 0,
    freeze: 0,
    outcome: 'playing',
    lives,
    harm: 0,
    isAssisted,
    keys: 0,
    hero: heroAt(level.start, level.isArmed),
    actors: [],
    nextId: level.spawns.length,
    boss: level.boss && sleepingBoss(level.boss),
    rival: undefined,
    taken: level.pickups.map(() => false),
    points: 0,
    killed: [],
    hasSecret: false,
    isGateOpen,
    isExitOpen: isGateOpen && !level.boss,
    isAtExit: false,
    checkpoint: -1,
    crumbles: [],
    events: [],
  };
  populate(level, state);
  moveRival(level, state);
  return state;
}

function moveWorld(level: ArcadeLevel, state: ArcadeState, keys: Keys): void {
  state.clock++;
  const [oldest] = state.crumbles;
  if (oldest && state.clock - oldest.since >= CRUMBLE_RETURNS)
    state.crumbles = state.crumbles.filter(({ since }) => since > oldest.since);
  moveActors(level, state);
  if (state.hero.hurt > 0) {
    recover(level, state);
  } else {
    moveHero(level, state, keys);
    shoot(state, keys);
    moveBoss(level, state);
    gather(level, state);
    tryExit(level, state);
    if (state.outcome === 'playing') checkHarm(level, state);
  }
  removeGone(state);
  if (moveRival(level, state) && state.outcome === 'playing') lose(state);
}

/** Plays one tick in place, for callers that keep no earlier state. */
export function advance(level: ArcadeLevel, state: ArcadeState, keys: Keys): void {
  if (state.events.length > 0) state.events = [];
  if (state.outcome !== 'playing') return;
  state.tick++;
  bufferJump(state, keys);
  state.keys = keys;
  if (state.freeze > 0) state.freeze--;
  else moveWorld(level, state, keys);
}

/** Copies all that `advance` changes in place. The rest it only ever replaces. */
export function copyState(state: ArcadeState): ArcadeState {
  return {
    ...state,
    hero: { ...state.hero },
    actors: state.actors.map((actor) => ({ ...actor })),
    boss: state.boss && { ...state.boss },
    events: [],
  };
}

export function tick(level: ArcadeLevel, state: ArcadeState, keys: Keys): ArcadeState {
  const next = copyState(state);
  advance(level, next, keys);
  return next;
}
