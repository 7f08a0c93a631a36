import { expect, test } from 'vitest';
import { findBundledCampaign } from '../../src/app/campaign-files.ts';
import { topFrame } from '../../src/game/kernel/state.ts';
import { isSameAnswer } from '../../src/game/words/answers.ts';
import { hellsGate } from '../support/campaigns.ts';
import { Table } from '../support/game.ts';

const daily = findBundledCampaign('daily');
// What the daily run borrows is not its own. A copy under a new id is, and fails below.
const own = Object.entries(daily.riddles).filter(([id]) => !(id in hellsGate.riddles));

test('the daily run has a hundred riddles of its own', () => {
  expect(own.length).toBeGreaterThanOrEqual(100);
});

test("no riddle shares a question or an answer with another, or with one of Hell's Gate", () => {
  const all = [...own, ...Object.entries(hellsGate.riddles)];
  const clashes = own.flatMap(([id, { question, answers }], index) =>
    all
      .slice(index + 1)
      .filter(
        ([, other]) =>
          other.question === question ||
          other.answers.some((answer) => isSameAnswer(answers[0], answer)) ||
          answers.some((answer) => isSameAnswer(other.answers[0], answer)),
      )
      .map(([otherId]) => `${id} and ${otherId}`),
  );
  expect(clashes).toEqual([]);
});

test('no question or hint says its answer', () => {
  const telling = own.filter(([, { question, answers, hints }]) =>
    new RegExp(`\\b${answers[0]}s?\\b`, 'i').test([question, ...hints].join(' ')),
  );
  expect(telling.map(([id]) => id)).toEqual([]);
});

test('every listed answer solves its riddle when typed, and a wrong one does not', () => {
  // Hell's Gate has a riddle two steps from the start, whatever the seed.
  const campaign = { ...hellsGate, riddles: { ...hellsGate.riddles, ...daily.riddles } };
  const { state } = new Table(hellsGate).play('forward', 'left');
  const site = topFrame(state).id;
  for (const [id, { answers }] of own) {
    const asked = () =>
      new Table(campaign, structuredClone({ ...state, draws: { ...state.draws, [`riddle:${site}`]: id } }));
    expect(asked().attempt('a xylophone'), id).toMatch(/^Not that/);
    for (const answer of answers) {
      expect(asked().play(answer).text, `${id}: ${answer}`).toContain(`Right: ${answers[0]}.`);
    }
  }
});
