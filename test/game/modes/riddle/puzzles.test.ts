import { expect, test } from 'vitest';
import { topFrame } from '../../../../src/game/kernel/state.ts';
import { challengeOf } from '../../../../src/game/modes/riddle/challenge.ts';
import { completions } from '../../../../src/game/words/completions.ts';
import { hellsGate } from '../../../support/campaigns.ts';
import { Table, tableAt } from '../../../support/game.ts';

function atRiddle(riddleId?: string) {
  const table = new Table(hellsGate).play('forward', 'left');
  const { id } = topFrame(table.state);
  if (riddleId) table.state.draws[`riddle:${id}`] = riddleId;
  return { table, answer: hellsGate.riddles[table.state.draws[`riddle:${id}`]].answers[0] };
}

const atPuzzle = (kind: string) =>
  tableAt(hellsGate, (state) => hellsGate.puzzles[topFrame(state).id]?.kind === kind);

test.each([
  [0, 50],
  [1, 35],
  [2, 20],
  [3, 0],
])('with %i hints a riddle pays %i, and the way opens', (hints, points) => {
  const { table, answer } = atRiddle();
  table.play(...Array(hints).fill('hint'), answer);
  expect(table.view).toMatchObject({ score: 15 + points, place: expect.stringContaining('Room 3') });
});

test('the last hint gives it away in secret, and walking away returns none', () => {
  const { table, answer } = atRiddle();
  table.play('hint', 'hint', 'hint', 'walk away', 'left');
  expect(table.view.guide[2]).toMatchObject({ secret: true, text: `The answer is: ${answer}.` });
  expect(table.attempt('hint')).toBe('You have had every hint.');
  expect(table.view.timed).toBe(false);
});

test('a wrong answer costs nothing', () => {
  const { table } = atRiddle();
  const before = structuredClone(table.state);
  expect(table.attempt('a xylophone')).toMatch(/^Not that/);
  expect(table.state).toEqual(before);
});

test.each(Object.keys(hellsGate.riddles))('riddle %s takes each of its answers and shows none', (id) => {
  const { table, answer } = atRiddle(id);
  const offered = JSON.stringify([table.view.choices, completions(table.view.choices, '')]);
  expect(offered).not.toMatch(new RegExp(`\\b${answer}\\b`, 'i'));
  for (const right of hellsGate.riddles[id].answers) {
    expect(atRiddle(id).table.play(` The ${right.toUpperCase()}! `).view.place).toContain('Room 3');
  }
});

test('an order is judged only at its end, and a wrong one starts over', () => {
  const table = atPuzzle('order');
  const challenge = challengeOf(table, topFrame(table.state).id);
  const order = challenge.kind === 'order' ? challenge.order : [];
  const { score } = table.state;
  expect(table.play(...order.toReversed().slice(0, -1)).text).not.toContain('Not that order');
  expect(table.play(order[0]).text).toContain('Not that order');
  expect(table.state.score).toBe(score);
  expect(table.play(...order).text).toContain('Solved');
});

test('the last hint for levers works from wherever they stand', () => {
  const table = atPuzzle('levers');
  table.play(table.labels[1], 'hint', 'hint', 'hint');
  const pulls = table.text.match(/From here, try (.*)\./)?.[1].split(/, | and /) ?? [];
  expect(table.play(...pulls).text).toContain('Solved');
});
