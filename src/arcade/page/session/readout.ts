import { bossLesson, bossLine } from '../../../game/arcade/boss/words.ts';
import type { ArcadeLevel } from '../../../game/arcade/level.ts';
import { signAt } from '../../../game/arcade/signs.ts';
import type { ArcadeEventType, ArcadeState } from '../../../game/arcade/state.ts';
import { TICKS_PER_SECOND } from '../../../game/arcade/units.ts';
import { Store } from './store.ts';

const NEWS_TICKS = 4 * TICKS_PER_SECOND;

/** What the page says in words and figures over a level. */
export interface Readings {
  lives: number;
  points: number;
  seconds: number;
  /** Set while the boss fights. */
  bossHealth: number | undefined;
  lesson: string | undefined;
  news: string | undefined;
}

function whyShut(level: ArcadeLevel, state: ArcadeState): string {
  if (state.points < level.points)
    return `The way is shut. ${level.pointName} still to find: ${level.points - state.points}.`;
  if (!state.isGateOpen) return 'The way is shut until you find the weapon.';
  return `The exit is shut until you beat ${level.boss?.name}.`;
}

const NEWS: Partial<Record<ArcadeEventType, (level: ArcadeLevel, state: ArcadeState) => string | undefined>> =
  {
    exitShut: whyShut,
    gateOpen: () => 'The way is open!',
    exitOpen: (level, state) => bossLine(level, state) ?? 'The exit is open!',
    secret: ({ secret }) => `A secret! ${secret ?? ''}`,
    bossWake: bossLine,
    bossHit: bossLine,
    bossBeaten: bossLine,
  };

/** Changes only when a reading does, so that React rests between them. */
export class Readout {
  readonly readings: Store<Readings>;
  readonly #level: ArcadeLevel;
  #news: { text: string | undefined; until: number } = { text: undefined, until: 0 };

  constructor(level: ArcadeLevel, state: ArcadeState) {
    this.#level = level;
    this.readings = new Store(this.#read(state));
  }

  /** Call it after each tick. */
  notice(state: ArcadeState): void {
    for (const { type } of state.events) {
      const text = NEWS[type]?.(this.#level, state);
      if (text) this.#news = { text, until: state.tick + NEWS_TICKS };
    }
  }

  show(state: ArcadeState): void {
    const [before, after] = [this.readings.get(), this.#read(state)];
    const names = Object.keys(after) as (keyof Readings)[];
    if (names.some((name) => before[name] !== after[name])) this.readings.set(after);
  }

  #read(state: ArcadeState): Readings {
    const level = this.#level;
    const { boss, lives, points, tick } = state;
    const isFighting = boss && boss.mode !== 'asleep' && boss.mode !== 'beaten';
    return {
      lives,
      points,
      seconds: Math.floor(tick / TICKS_PER_SECOND),
      bossHealth: isFighting && level.boss ? level.boss.health - boss.hits : undefined,
      lesson: bossLesson(level, state) ?? signAt(level, state),
      news: tick < this.#news.until ? this.#news.text : undefined,
    };
  }
}
