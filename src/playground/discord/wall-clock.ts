import { SnowflakeUtil } from 'discord.js';

/** Wall time that a test can push forward, and the ids that embed it. */
export class WallClock {
  #offsetMs = 0;
  #lastId = 0n;

  now(): number {
    return Date.now() + this.#offsetMs;
  }

  advance(ms: number): void {
    this.#offsetMs += ms;
  }

  /** Strictly increasing, so that ids sort in order of creation. */
  nextId(): string {
    const firstOfThisMillisecond = (BigInt(Math.floor(this.now())) - SnowflakeUtil.epoch) << 22n;
    this.#lastId = firstOfThisMillisecond > this.#lastId ? firstOfThisMillisecond : this.#lastId + 1n;
    return String(this.#lastId);
  }
}
