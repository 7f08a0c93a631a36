import type { Condition } from '../campaign/schema/script.ts';
import { isSet } from './flags.ts';
import type { GameState } from './state.ts';

const TESTS: Record<keyof Condition, (state: GameState, id: string) => boolean> = {
  has: (state, id) => id in state.hero.items,
  lacks: (state, id) => !(id in state.hero.items),
  flag: (state, id) => isSet(state, `flag:${id}`),
  noFlag: (state, id) => !isSet(state, `flag:${id}`),
  seen: (state, id) => isSet(state, `seen:${id}`),
  solved: (state, id) => isSet(state, `solved:${id}`),
  unsolved: (state, id) => !isSet(state, `solved:${id}`),
};

export function holds(state: GameState, condition: Condition = {}): boolean {
  return Object.entries(condition).every(([test, ids = []]) =>
    ids.every((id) => TESTS[test as keyof Condition](state, id)),
  );
}
