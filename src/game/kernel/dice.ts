import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { GameState } from './state.ts';

export function diceFor(seed: number): number[] {
  // The generator takes 32 bits, and Discord's integers have 53.
  const generator = xoroshiro128plus(seed ^ Math.trunc(seed / 2 ** 32));
  // Neighbouring seeds begin with similar rolls until the state is stirred.
  generator.jump();
  return [...generator.getState()];
}

/** A whole number from 0 to `sides - 1`. */
export function roll(state: Pick<GameState, 'dice'>, sides: number): number {
  const generator = xoroshiro128plusFromState(state.dice);
  const result = uniformInt(generator, 0, sides - 1);
  state.dice = [...generator.getState()];
  return result;
}

export function pick<Option>(state: Pick<GameState, 'dice'>, options: readonly Option[]): Option {
  return options[roll(state, options.length)] as Option;
}

/** Gives each key one of its options that no other key has, keeping earlier draws that are still allowed. */
export function drawDistinct(state: GameState, optionsByKey: [string, readonly string[]][]): void {
  const taken = new Set<string | undefined>();
  const undrawn = optionsByKey.filter(([key, options]) => {
    const kept = options.includes(state.draws[key] ?? '');
    if (kept) taken.add(state.draws[key]);
    return !kept;
  });
  for (const [key, options] of undrawn) {
    const free = options.filter((option) => !taken.has(option));
    state.draws[key] = pick(state, free.length > 0 ? free : options);
    taken.add(state.draws[key]);
  }
}
