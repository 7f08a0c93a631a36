import type { ArcadeLevel } from './level.ts';
import type { InputLog } from './log.ts';
import { scoreOf } from './score.ts';
import type { ArcadeState, Hero } from './state.ts';
import { advance, startLevel } from './tick.ts';

export interface ReplayResult extends Pick<ArcadeState, 'outcome' | 'hasSecret' | 'harm' | 'isAssisted'> {
  ticks: number;
  score: number;
}

export type GhostFrame = Pick<Hero, 'x' | 'y' | 'facing' | 'pose'>;

/** Keys after the level's end are ignored. `watch` sees the hero after each tick. */
export function replay(level: ArcadeLevel, log: InputLog, watch?: (hero: Hero) => void): ReplayResult {
  const state = startLevel(level, log);
  for (let index = 0; index < log.keys.length && state.outcome === 'playing'; index++) {
    advance(level, state, log.keys[index] as number);
    watch?.(state.hero);
  }
  const { outcome, tick: ticks, hasSecret, harm, isAssisted } = state;
  return { outcome, ticks, score: scoreOf(level, state), hasSecret, harm, isAssisted };
}

/** Where the hero is after each tick. */
export function ghostOf(level: ArcadeLevel, log: InputLog): GhostFrame[] {
  const frames: GhostFrame[] = [];
  replay(level, log, ({ x, y, facing, pose }) => frames.push({ x, y, facing, pose }));
  return frames;
}
