import type { Campaign } from '../../../kernel/campaign.ts';
import { firstPosition } from '../beat.ts';
import { layoutOf } from '../layout.ts';
import type { Level } from '../schema.ts';
import { MAX_STATES, type PathStep, search } from './search.ts';

export interface Solution {
  /** Its length is the par. */
  way?: PathStep[];
  toSecret?: PathStep[];
  states: number;
}

export function solveLevel(level: Level): Solution {
  const layout = layoutOf(level);
  const exit = search(layout, firstPosition(layout), 'exit');
  const secret = level.secret ? search(layout, firstPosition(layout), 'secret') : undefined;
  return { way: exit.way, toSecret: secret?.way, states: Math.max(exit.states, secret?.states ?? 0) };
}

export function levelFaults(level: Level, { way, toSecret, states }: Solution = solveLevel(level)): string[] {
  if (states > MAX_STATES)
    return [`it takes over ${MAX_STATES} states to solve; use fewer pickups or monsters`];
  if (!way) return ['there is no way to win without harm'];
  const { limit } = layoutOf(level);
  return [
    way.length !== level.par && `par is ${level.par}, but the solver's is ${way.length}`,
    way.length > limit && `the rival finishes in ${limit} moves, and the hero needs ${way.length}`,
    level.secret && !toSecret && 'the secret cannot be reached without harm',
    toSecret && toSecret.length > limit && 'the secret cannot be reached before the rival finishes',
  ].filter((fault) => typeof fault === 'string');
}

export function levelProblems({ about, levels }: Campaign): string[] {
  return Object.entries(levels).flatMap(([id, level]) =>
    levelFaults(level).map((fault) => `${about.id}: levels.${id}: ${fault}`),
  );
}
