import { expect, test } from 'vitest';
import { dailySeed } from '../../../../src/commands/daily/seed.ts';
import { start } from '../../../../src/game/engine.ts';
import { relicPool } from '../../../../src/game/modes/dungeon/relics.ts';
import { encountersInUse } from '../../../../src/game/modes/dungeon/rotation.ts';
import { dayAfter } from '../../../../src/runs/calendar.ts';
import { hellsGate } from '../../../support/campaigns.ts';
import { seeds } from '../../../support/game.ts';
import { daily, tableOf } from './support.ts';

const dealtAs = (draws: Record<string, string>, prefix: string) =>
  Object.entries(draws).flatMap(([key, ids]) => (key.startsWith(prefix) ? ids.split(' ') : []));

const daysOf = (server: number, count: number, secret = 'secret') =>
  Array.from({ length: count }, (_, day) =>
    start(daily, dailySeed(daily, secret, `${server}`, dayAfter('2026-12-01', day))),
  );

test.each(seeds(2, 30))('server %i meets no event or riddle again within seven days', (server) => {
  const lastMet = new Map<string, number>();
  for (const [day, { draws }] of daysOf(server, 60).entries()) {
    const events = dealtAs(draws, 'door:').filter((id) => !daily.encounters[id].monster);
    for (const id of [...events, ...dealtAs(draws, 'riddle:').map((riddle) => `riddle ${riddle}`)]) {
      expect(day - (lastMet.get(id) ?? -Infinity), id).toBeGreaterThan(7);
      lastMet.set(id, day);
    }
  }
  expect(lastMet.size).toBeGreaterThan(150);
});

test('a server is offered nine relics a day, and none on more than eight days in 28', () => {
  const days = daysOf(1, 28).map(({ draws }) => dealtAs(draws, 'relics:'));
  for (const offered of days) expect(new Set(offered).size).toBe(9);
  for (const id of relicPool(daily))
    expect(days.filter((offered) => offered.includes(id)).length).toBeLessThanOrEqual(8);
});

test('the dice and the doors of a day depend on more than its place in the rotation', () => {
  const [{ seed }] = daysOf(1, 1);
  const sameTurn = seeds(20, 20).map((other) => start(daily, seed + other * 2 ** 16));
  expect(new Set(sameTurn.map(({ draws }) => draws.twist)).size).toBe(1);
  expect(new Set(sameTurn.map(({ dice }) => `${dice}`)).size).toBe(20);
  expect(new Set(sameTurn.map(({ draws }) => `${dealtAs(draws, 'door:')}`)).size).toBe(20);
});

test('any seed deals two doors or three a room, and in time all that is in use and nothing borrowed', () => {
  const [met, asked] = [new Set<string>(), new Set<string>()];
  for (const day of seeds(400, 3000)) {
    const { draws } = tableOf(day).state;
    const counts = Object.keys(daily.depths).map((id) => dealtAs(draws, `door:${id}:`).length);
    expect(counts.join('')).toMatch(/^0[23]{9}$/);
    const once = dealtAs(draws, 'door:').filter((id) => !daily.encounters[id].monster);
    expect(new Set(once).size).toBe(once.length);
    for (const id of dealtAs(draws, 'door:')) met.add(id);
    for (const id of dealtAs(draws, 'riddle:')) asked.add(id);
  }
  const inUse = encountersInUse(daily).map(([id]) => id);
  expect([...met].sort()).toEqual(inUse.sort());
  const monsters = new Set(inUse.flatMap((id) => daily.encounters[id].monster ?? []));
  expect([...monsters].filter((id) => id in hellsGate.monsters || !daily.monsters[id].trick)).toEqual([]);
  expect([...asked].filter((id) => id in hellsGate.riddles)).toEqual([]);
  expect(monsters.size).toBeGreaterThanOrEqual(20);
  expect(asked.size).toBeGreaterThanOrEqual(100);
});
