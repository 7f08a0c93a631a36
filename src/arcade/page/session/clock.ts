/** After a stall the game drops time, rather than run ahead of a player who could not see it. */
const LONGEST_FRAME_MS = 100;

/** Turns frames at any refresh rate into whole ticks at a fixed one. */
export class FixedStepClock {
  readonly #ticksPerSecond: number;
  #lastFrameAt: number | undefined;
  /** Starts halfway, so that a 60 Hz screen's jitter does not give one frame two ticks and the next none. */
  #owed = 0.5;

  constructor(ticksPerSecond: number) {
    this.#ticksPerSecond = ticksPerSecond;
  }

  /** How far the present lies between the last tick and the next, from 0 to 1. */
  get fraction(): number {
    return this.#owed;
  }

  ticksDue(frameAt: number, speed: number): number {
    const elapsed = Math.min(frameAt - (this.#lastFrameAt ?? frameAt), LONGEST_FRAME_MS);
    this.#lastFrameAt = frameAt;
    this.#owed += (elapsed * speed * this.#ticksPerSecond) / 1000;
    const ticks = Math.floor(this.#owed);
    this.#owed -= ticks;
    return ticks;
  }
}
