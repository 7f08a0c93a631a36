import type { ArcadeLevel } from '../../../game/arcade/level.ts';
import { encodeLog } from '../../../game/arcade/log.ts';
import type { ArcadeState, RunOptions } from '../../../game/arcade/state.ts';
import { startLevel, tick } from '../../../game/arcade/tick.ts';
import { ASSIST_TICKS_PER_SECOND, type Keys, TICKS_PER_SECOND } from '../../../game/arcade/units.ts';
import type { Controls } from '../input/controls.ts';
import { FixedStepClock } from './clock.ts';
import { Store } from './store.ts';

/** The end of a level stays in view for this long before a menu covers it. */
const ENDING_TICKS = 45;

/** A level is `ready` until the first key, or in a race until the countdown ends. */
export type Phase = 'ready' | 'playing' | 'paused' | 'ending' | 'over';

export interface AttemptOptions extends RunOptions {
  /** On the clock of the frames. */
  startsAt?: number;
}

/** One try at one level: it turns frames into ticks, and records the keys of each. */
export class Attempt {
  readonly level: ArcadeLevel;
  readonly options: AttemptOptions;
  readonly phase = new Store<Phase>('ready');
  readonly onTick = new Set<(state: ArcadeState) => void>();
  previous: ArcadeState;
  state: ArcadeState;
  readonly #controls: Controls;
  readonly #clock: FixedStepClock;
  readonly #keys: Keys[] = [];
  #endingTicks = ENDING_TICKS;

  constructor(level: ArcadeLevel, options: AttemptOptions, controls: Controls) {
    this.level = level;
    this.options = options;
    this.#controls = controls;
    this.#clock = new FixedStepClock(options.isAssisted ? ASSIST_TICKS_PER_SECOND : TICKS_PER_SECOND);
    this.state = startLevel(level, options);
    this.previous = this.state;
    controls.releaseAll();
  }

  get log(): string {
    return encodeLog(this.level, this.#keys, this.options);
  }

  get fraction(): number {
    return this.#clock.fraction;
  }

  get isSteering(): boolean {
    return this.phase.get() !== 'paused' && this.phase.get() !== 'over';
  }

  pause(): void {
    this.#controls.releaseAll();
    if (this.phase.get() === 'playing') this.phase.set('paused');
  }

  togglePause(): void {
    const phase = this.phase.get();
    this.#controls.releaseAll();
    if (phase === 'ready' || phase === 'playing') this.phase.set('paused');
    else if (phase === 'paused') this.phase.set(this.state.tick === 0 ? 'ready' : 'playing');
  }

  /** Plays the ticks that are due by this frame. */
  advanceTo(frameAt: number): void {
    const { startsAt } = this.options;
    if (this.phase.get() === 'ready' && (startsAt ? frameAt >= startsAt : this.#controls.isAnyHeld))
      this.phase.set('playing');
    const isRunning = this.phase.get() === 'playing' || this.phase.get() === 'ending';
    const speed = isRunning ? (this.#controls.playback?.speed ?? 1) : 0;
    for (let due = this.#clock.ticksDue(frameAt, speed); due > 0 && this.isSteering; due--) {
      this.previous = this.state;
      if (this.state.outcome === 'playing') this.#play();
      else if (--this.#endingTicks === 0) this.phase.set('over');
    }
  }

  #play(): void {
    const keys = this.#controls.read(this.state.tick);
    this.#keys.push(keys);
    this.state = tick(this.level, this.state, keys);
    for (const listener of this.onTick) listener(this.state);
    if (this.state.outcome === 'playing') return;
    this.#controls.playback = undefined;
    this.phase.set('ending');
  }
}
