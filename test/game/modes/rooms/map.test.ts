import { expect, test } from 'vitest';
import { chart } from '../../../../src/game/engine.ts';
import { placeOf } from '../../../../src/game/kernel/state.ts';
import { hellsGate } from '../../../support/campaigns.ts';
import { tableAt } from '../../../support/game.ts';

const idOf = (number: number) =>
  Object.keys(hellsGate.rooms).find((id) => hellsGate.rooms[id].number === number);
const atRoom = (number: number) =>
  tableAt(hellsGate, (state) => placeOf(state) === idOf(number) && state.frames.length === 1);

test('the map gives away no unseen room and no secret exit', () => {
  const { state } = atRoom(7);
  const known = chart(hellsGate, state);
  const unseen = Object.entries(hellsGate.rooms).filter(([id]) => !state.flags.includes(`seen:${id}`));
  expect(unseen.filter(([, { name }]) => JSON.stringify(known).includes(name))).toEqual([]);
  const squares = known?.picture.kind === 'map' ? known.picture.squares : [];
  expect(squares.find(({ mark }) => mark === 'here')?.label).toBe('7');
  expect(squares.find(({ label }) => label === '5')?.mark).toBe('gate');
  expect(squares.map(({ at }) => at)).not.toContainEqual(hellsGate.rooms[idOf(8) ?? ''].at);
});

test('travel stops short of a monster that still stands', () => {
  const table = atRoom(7);
  const destinations = () => table.view.destinations().map(({ id }) => id);
  expect(destinations()).toContain(`travel:${idOf(1)}`);
  const roamer = Object.keys(hellsGate.roamers).at(-1);
  table.state.draws[`place:${roamer}`] = idOf(4) ?? '';
  expect(destinations()).toContain(`travel:${idOf(5)}`);
  expect(destinations()).not.toContain(`travel:${idOf(4)}`);
  expect(destinations()).not.toContain(`travel:${idOf(1)}`);
});
