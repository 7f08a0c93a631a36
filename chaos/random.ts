import { diceFor, pick, roll } from '../src/game/kernel/dice.ts';

/** One seeded stream of chance. Each actor has its own, so that none shifts another's. */
export class Random {
  private readonly state: { dice: number[] };

  constructor(seed: number) {
    this.state = { dice: diceFor(seed) };
  }

  between(least: number, most: number): number {
    return least + roll(this.state, most - least + 1);
  }

  oneIn(times: number): boolean {
    return roll(this.state, times) === 0;
  }

  pick<Option>(options: readonly Option[]): Option {
    return pick(this.state, options);
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.flatMap(() => left.splice(roll(this.state, left.length), 1));
  }

  fork(): Random {
    return new Random(roll(this.state, 2 ** 31));
  }
}
