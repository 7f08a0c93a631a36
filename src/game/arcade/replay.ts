import { EMPTY_HASH, hex, mix } from './hash.ts';
import type { ArcadeLevel } from './level.ts';
import type { InputLog } from './log.ts';
import { scoreOf } from './score.ts';
import type { ArcadeState, Hero } from './state.ts';
import { advance, startLevel } from './tick.ts';

export interface ReplayResult extends Pick<ArcadeState, 'outcome' | 'hasSecret' | 'harm' | 'isAssisted'> {
  ticks: number;
  score: number;
  /** A hash of the hero's path, so a copy is known even with idle keys, a wait or other lives added. */
  fingerprint: string;
}

export type GhostFrame = Pick<Hero, 'x' | 'y' | 'facing' | 'pose'>;

/** Keys after the level's end are ignored. */
function play(level: ArcadeLevel, log: InputLog, watch: (hero: Hero) => void): ArcadeState {
  const state = startLevel(level, log);
  for (let index = 0; index < log.keys.length && state.outcome === 'playing'; index++) {
    advance(level, state, log.keys[index] as number);
    watch(state.hero);
  }
  return state;
}

export function replay(level: ArcadeLevel, log: InputLog): ReplayResult {
  let { x, y } = level.start;
  let across = EMPTY_HASH;
  let down = EMPTY_HASH;
  const state = play(level, log, (hero) => {
    if (hero.x === x && hero.y === y) return;
    ({ x, y } = hero);
    across = mix(across, x);
    down = mix(down, y);
  });
  const { outcome, tick: ticks, hasSecret, harm, isAssisted } = state;
  return {
    outcome,
    ticks,
    score: scoreOf(level, state),
    hasSecret,
    harm,
    isAssisted,
    fingerprint: hex(across) + hex(down),
  };
}

/** Where the hero is after each tick. */
export function ghostOf(level: ArcadeLevel, log: InputLog): GhostFrame[] {
  const frames: GhostFrame[] = [];
  play(level, log, ({ x, y, facing, pose }) => frames.push({ x, y, facing, pose }));
  return frames;
}
