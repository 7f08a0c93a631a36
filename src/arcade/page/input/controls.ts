import { ALL_KEYS, type Keys } from '../../../game/arcade/units.ts';
import { readGamepads } from './gamepad.ts';
import { HeldKeys } from './held-keys.ts';

/** A log that stands in for the player, at `speed` times the usual pace. */
export interface Playback {
  keys: ArrayLike<Keys>;
  speed: number;
}

/** Every source of keys, read once a tick. */
export class Controls {
  readonly keyboard = new HeldKeys();
  readonly touch = new HeldKeys();
  playback: Playback | undefined;

  get isFastForward(): boolean {
    return (this.playback?.speed ?? 1) > 1;
  }

  /** Uses up no tap. */
  get isAnyHeld(): boolean {
    return Boolean(this.playback || this.keyboard.pending || this.touch.pending || readGamepads() & ALL_KEYS);
  }

  read(tick: number): Keys {
    const live = this.keyboard.read() | this.touch.read() | (readGamepads() & ALL_KEYS);
    const keys = this.playback?.keys[tick] ?? live;
    if (this.playback && tick + 1 >= this.playback.keys.length) this.playback = undefined;
    return keys;
  }

  releaseAll(): void {
    this.keyboard.releaseAll();
    this.touch.releaseAll();
  }
}
