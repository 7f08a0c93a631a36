import { createHash } from 'node:crypto';
import { expect } from 'vitest';
import { findBundledCampaign } from '../../../../src/app/campaign-files.ts';
import { start } from '../../../../src/game/engine.ts';
import { placeOf, topFrame } from '../../../../src/game/kernel/state.ts';
import { seedAtTurn } from '../../../../src/game/modes/dungeon/rotation.ts';
import { doorsFrom } from '../../../../src/game/modes/dungeon/route.ts';
import { decide } from '../../../../src/game/solve/sensible-player.ts';
import { Table } from '../../../support/game.ts';

export const daily = findBundledCampaign('daily');
export const TWISTS = Object.keys(daily.twists);

export const seedOf = (day: number) => createHash('sha256').update(`day ${day}`).digest().readUIntBE(0, 6);
export const tableOf = (day: number) => new Table(daily, start(daily, seedOf(day)));
export const firstScreenOf = (twist: string, day = 0) =>
  new Table(daily, start(daily, seedAtTurn(daily, seedOf(day), TWISTS.indexOf(twist))));

/** At the first doors, with a relic that by default changes neither a fight nor what it pays. */
export function withTwist(twist: string, day = 0, relic = 'crossword'): Table {
  const table = firstScreenOf(twist, day);
  table.state.draws['relics:depth-1'] = relic;
  return table.play(daily.items[relic].name);
}

export function playUntil(table: Table, isThere = () => false, policy?: 'trivial'): Table {
  while (!table.state.ended && !isThere()) {
    const { choice, text } = decide(table, { policy }) ?? expect.fail('The sensible player is stuck');
    expect(table.input({ type: 'choose', id: choice.id, text })).toBeUndefined();
  }
  return table;
}

export const playToDoors = (table: Table) => playUntil(table, () => topFrame(table.state).mode === 'descent');

/** Goes through a door with this encounter behind it. */
export function meet(table: Table, id: string): Table {
  const [{ depthId }] = doorsFrom(table, placeOf(table.state));
  table.state.draws[`door:${depthId}:left`] = id;
  return table.play('left');
}

export const win = (table: Table, id: string) => playToDoors(meet(table, id));
