import { expect, test } from 'vitest';
import { start } from '../../../src/game/engine.ts';
import { walkthrough } from '../../../src/game/solve/walkthrough.ts';
import { hellsGate } from '../../support/campaigns.ts';
import { seeds, Table } from '../../support/game.ts';

const rooms = Object.values(hellsGate.rooms);
const numberOf = (roomId: string) => hellsGate.rooms[roomId].number;

test('fifty rooms make ten zones of five, with the gates in their places', () => {
  expect(rooms.map(({ number }) => number).sort((a, b) => a - b)).toEqual(
    [...Array(50).keys()].map((n) => n + 1),
  );
  expect(new Set(rooms.map(({ zone, number }) => `${zone} ${Math.ceil(number / 5)}`)).size).toBe(10);
  const gates = rooms.flatMap(({ gate, number }) => (gate ? [[gate.number, number, gate.monster]] : []));
  expect(gates).toEqual(Object.keys(hellsGate.monsters).map((id, n) => [n + 1, Math.min(5 * n + 5, 49), id]));
});

test('the first two rooms teach the game', () => {
  const table = new Table(hellsGate);
  expect(table.view.opening?.subtitle).toBe('Saving the Princess');
  expect(table.text).toMatch(/^Welcome to the Default\./);
  expect(table.text).toContain('1 exit: forward.');
  expect(table.labels).toContainEqual(expect.stringMatching(/^Take /));
  expect(table.view.saveBarred).toMatch(/not yet/i);
  expect(table.attempt('dance')).toMatch(/^Command not recognized…/);

  table.play('forward');
  expect(table.text).toMatch(/^Welcome to the Silence\.[\s\S]*can now save[\s\S]*2 exits: forward and left/);
  expect(table.view.saveBarred).toBeUndefined();
  expect(table.play('left').labels).toEqual(['Answer', 'Hint', 'Walk away']);
});

test('each zone has one pool riddle, and there are enough riddles and set puzzles', () => {
  const sites = rooms.flatMap(({ zone, exits, things }) =>
    [...Object.values(exits), ...Object.values(things)].flatMap(({ puzzle }) =>
      puzzle && hellsGate.puzzles[puzzle].kind === 'riddle' ? [`${zone}/${puzzle}`] : [],
    ),
  );
  expect([...new Set(sites)].map((site) => site.split('/')[0])).toEqual(Object.keys(hellsGate.zones));
  expect(Object.keys(hellsGate.riddles).length).toBeGreaterThanOrEqual(40);
  expect(
    Object.values(hellsGate.puzzles).filter(({ kind }) => kind !== 'riddle').length,
  ).toBeGreaterThanOrEqual(8);
});

test('seeds move the roamers, the chest and the riddles within their rules', () => {
  const layouts = seeds(100, 1000).map((seed) => start(hellsGate, seed).draws);
  for (const draws of layouts) {
    const lairs = Object.entries(hellsGate.roamers).map(([id, { monster }]) => ({
      monster,
      room: numberOf(draws[`place:${id}`]),
    }));
    expect(new Set(lairs.map(({ room }) => room)).size).toBe(lairs.length);
    expect(lairs.filter(({ room, monster }) => room < 3 || (monster === 'reaper' && room < 46))).toEqual([]);
    const riddles = Object.entries(draws).flatMap(([key, id]) => (key.startsWith('riddle:') ? [id] : []));
    expect(new Set(riddles).size).toBe(10);
  }
  const chestRooms = new Set(layouts.map((draws) => numberOf(draws['place:chest'])));
  expect([...chestRooms].sort()).toEqual([26, 27, 28, 29, 31, 32, 33, 34]);
  expect(new Set(layouts.map((draws) => JSON.stringify(draws))).size).toBe(layouts.length);
});

test('a sensible player always finishes, seldom loses and often comes close', () => {
  const games = seeds(20, 1000).map((seed) => walkthrough(hellsGate, start(hellsGate, seed)) ?? []);
  expect(games.filter((turns) => !turns.at(-1)?.state.ended)).toHaveLength(0);

  const defeats = games.map((turns) => turns.at(-1)?.state.attemptCosts.defeats ?? 0);
  const close = games.filter(
    (turns, index) =>
      defeats[index] > 0 || turns.some(({ state: { hero } }) => hero.health < hero.maxHealth / 4),
  );
  const median = defeats.toSorted((a, b) => a - b)[games.length / 2];
  if (process.env.SOAK)
    console.info({ games: games.length, medianDefeats: median, closeCalls: close.length });
  expect(median).toBeLessThanOrEqual(1);
  expect(close.length / games.length).toBeGreaterThanOrEqual(1 / 3);
});
