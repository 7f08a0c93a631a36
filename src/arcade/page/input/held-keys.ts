import type { Keys } from '../../../game/arcade/units.ts';

/** What the keyboard's keys, or the fingers on a screen, are holding. */
export class HeldKeys {
  readonly #held = new Map<string | number, Keys>();
  /** Kept until the next read, so that a tap between two ticks still counts. */
  #tapped: Keys = 0;

  /** What the next read will give. */
  get pending(): Keys {
    return this.#tapped | this.held;
  }

  get held(): Keys {
    let keys = 0;
    for (const held of this.#held.values()) keys |= held;
    return keys;
  }

  hold(holder: string | number, keys: Keys): void {
    this.#held.set(holder, keys);
    this.#tapped |= keys;
  }

  release(holder: string | number): void {
    this.#held.delete(holder);
  }

  releaseAll(): void {
    this.#held.clear();
    this.#tapped = 0;
  }

  read(): Keys {
    const keys = this.pending;
    this.#tapped = 0;
    return keys;
  }
}
