import type { GameState } from './state.ts';

/** The prefix keeps the engine's own memory apart from the flags that content sets. */
export type Flag = `${'flag' | 'seen' | 'solved' | 'used' | 'chose' | 'slain' | 'passed'}:${string}`;

export function isSet(state: GameState, flag: Flag): boolean {
  return state.flags.includes(flag);
}

/** Sets a flag and says whether it is new. Everything that pays asks this first. */
export function firstTime(state: GameState, flag: Flag): boolean {
  if (isSet(state, flag)) return false;
  state.flags.push(flag);
  return true;
}
