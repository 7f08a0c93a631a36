import type { GameState } from './state.ts';

/** The prefix keeps the engine's own memory apart from the flags that content sets. */
type Kind =
  'flag' | 'seen' | 'solved' | 'used' | 'chose' | 'heard' | 'won' | 'slain' | 'beaten' | 'passed' | 'note';
export type Flag = `${Kind}:${string}`;

/** The ids that have a flag of this kind, oldest first. */
export function flagged(state: GameState, kind: Kind): string[] {
  const prefix = `${kind}:`;
  return state.flags.filter((flag) => flag.startsWith(prefix)).map((flag) => flag.slice(prefix.length));
}

export function isSet(state: GameState, flag: Flag): boolean {
  return state.flags.includes(flag);
}

/** Sets a flag and says whether it is new. Everything that pays asks this first. */
export function firstTime(state: GameState, flag: Flag): boolean {
  if (isSet(state, flag)) return false;
  state.flags.push(flag);
  return true;
}
