import { expect, test } from 'vitest';
import { placeOf } from '../../../src/game/kernel/state.ts';
import { decodeSave, encodeSave, SAVE_FORMAT } from '../../../src/game/save/format.ts';
import { reconcileSave } from '../../../src/game/save/reconcile.ts';
import { walkthrough } from '../../../src/game/solve/walkthrough.ts';
import { hellsGate } from '../../support/campaigns.ts';
import { tableAt } from '../../support/game.ts';

const { state } = tableAt(hellsGate, (at) => hellsGate.rooms[placeOf(at)].number === 16);
const saved = encodeSave(state);

test('a finished game is stored in under 16 KB, with no prose', () => {
  const ending = encodeSave(tableAt(hellsGate, ({ ended }) => ended).state);
  expect(Buffer.byteLength(ending)).toBeLessThan(16_000);
  expect(ending).not.toContain(' ');
});

test.each([
  ['{', 'damaged'],
  ['{"format":1,"state":{}}', 'damaged'],
  [saved.replace('"rooms"', '"cellars"').replaceAll('"mode":"rooms"', '"mode":"cellars"'), 'damaged'],
  [JSON.stringify({ format: SAVE_FORMAT + 1, state }), 'newer release'],
])('an unreadable save is refused with its cause (%#)', (text, cause) => {
  expect(() => decodeSave(text)).toThrow(cause);
});

test('reordered and added content changes nothing in a game', () => {
  const edited = structuredClone(hellsGate);
  edited.rooms = Object.fromEntries(Object.entries(edited.rooms).reverse());
  edited.riddles = { extra: { question: '?', answers: ['x'], hints: ['y'] }, ...edited.riddles };
  expect(reconcileSave(edited, saved)).toEqual({ state, events: [] });
});

test('a game in a room that is gone returns to its last gate with its progress', () => {
  const edited = structuredClone(hellsGate);
  delete edited.rooms[placeOf(state)];
  const opened = reconcileSave(edited, saved);
  expect(opened.state).toEqual({ ...state, frames: [state.checkpoints[2]] });
  expect(JSON.stringify(opened.events)).toContain('revised');
});

test('a riddle that is gone is drawn again, and the game can be won', () => {
  const edited = structuredClone(hellsGate);
  for (const [key, id] of Object.entries(state.draws))
    if (key.startsWith('riddle:')) delete edited.riddles[id];
  expect(walkthrough(edited, reconcileSave(edited, saved).state)?.at(-1)?.state.ended).toBe(true);
});
