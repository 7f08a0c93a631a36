import { isSet } from './flags.ts';
import type { Condition } from './script.ts';
import type { GameState } from './state.ts';

export function holds(state: GameState, condition?: Condition): boolean {
  if (!condition) return true;
  const {
    has = [],
    lacks = [],
    flag = [],
    anyFlag,
    noFlag = [],
    seen = [],
    solved = [],
    unsolved = [],
  } = condition;
  const isHeld = (id: string): boolean => id in state.hero.items;
  const isFlagged = (id: string): boolean => isSet(state, `flag:${id}`);
  const isSolved = (id: string): boolean => isSet(state, `solved:${id}`);
  return (
    has.every(isHeld) &&
    !lacks.some(isHeld) &&
    flag.every(isFlagged) &&
    (anyFlag?.some(isFlagged) ?? true) &&
    !noFlag.some(isFlagged) &&
    seen.every((id) => isSet(state, `seen:${id}`)) &&
    solved.every(isSolved) &&
    !unsolved.some(isSolved) &&
    state.hero.gold >= (condition.gold ?? 0)
  );
}
