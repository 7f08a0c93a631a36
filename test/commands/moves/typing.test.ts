import { expect, test } from 'vitest';
import { findBundledCampaign } from '../../../src/app/campaign-files.ts';
import { start } from '../../../src/game/engine.ts';
import type { Campaign } from '../../../src/game/kernel/campaign.ts';
import { type GameState, topFrame } from '../../../src/game/kernel/state.ts';
import { hellsGate } from '../../support/campaigns.ts';
import { Table, tableAt } from '../../support/game.ts';
import { resumeAt } from '../../support/resume.ts';

const keepers = findBundledCampaign('keepers');

const castle = (...moves: string[]) => new Table(hellsGate, start(hellsGate, 7)).play(...moves);

function butlersCount() {
  const table = castle();
  table.state.frames.push({ mode: 'riddle', id: 'spoons', pressed: [] } as GameState['frames'][number]);
  return table;
}

const inMode = (campaign: Campaign, mode: string, item: string) =>
  tableAt(campaign, (state) => topFrame(state).mode === mode && item in state.hero.items);

test.each(['Answer, garlic', 'I think it’s garlic'])('%j solves the riddle', async (text) => {
  const { ada, stateNow } = await resumeAt(castle('forward', 'left'));
  for (const wrong of ['onion, garlic', 'garlic. onion', 'garlic or onion', 'it’s not garlic'])
    expect(await ada.do(wrong)).toContain('Not that');
  expect(await ada.do(text)).toContain('Right: garlic');
  expect(topFrame(await stateNow()).mode).toBe('rooms');
});

test('the answer box forgives a hedge too', async () => {
  const { ada } = await resumeAt(castle('forward', 'left'));
  expect(await ada.fillIn('Answer', 'I think it’s garlic')).toContain('Right: garlic');
});

test.each(['24 spoons', 'two dozen'])('%j is the butler’s count, and 2.4 is not', async (text) => {
  const { ada, stateNow } = await resumeAt(butlersCount());
  expect(await ada.do('2.4')).toContain('Not that');
  await ada.do(text);
  expect((await stateNow()).flags).toContain('solved:spoons');
});

test('take all takes what lies there', async () => {
  const table = castle();
  table.state.floors[hellsGate.about.start].sword = 1;
  const { ada, stateNow } = await resumeAt(table);
  const text = await ada.do('take all');
  expect(text).toContain('Royal teaspoon');
  expect(text).toContain('Sword');
  expect((await stateNow()).hero.items).toMatchObject({ teaspoon: 1, sword: 1 });
});

test('a misspelt thing is suggested, and a held one is described for free and dropped as "it"', async () => {
  const { ada, stateNow } = await resumeAt(castle());
  expect(await ada.do('take teaspon')).toContain('Did you mean **Take Royal teaspoon**?');
  await ada.do('take teaspoon');
  const holding = await stateNow();
  expect(await ada.do('examine royal teaspoon')).toContain(hellsGate.items.teaspoon.text);
  expect(await stateNow()).toEqual(holding);
  expect(await ada.do('drop it')).toContain('Left here: **Royal teaspoon**');
});

test.each([
  ['n. n', ['n', 'n']],
  ['take teaspoon. n', ['take teaspoon', 'n']],
])('%j plays each move in order', async (line, moves) => {
  const { ada, stateNow } = await resumeAt(castle());
  expect(await ada.do(line)).not.toContain('Stopped');
  expect(await stateNow()).toEqual(castle(...moves).state);
});

test.each([
  ['take teaspoon. w. n', ['take teaspoon'], 'Stopped after 1 move. There is no way left'],
  ['n. n. s', ['n', 'n'], 'Stopped after 2 moves. A clock has started.'],
  ['n. s. '.repeat(6), [...'nsnsnsnsns'], 'Stopped after 10 moves.'],
])('%j says where it stopped', async (line, moves, notice) => {
  const { ada, stateNow } = await resumeAt(castle());
  expect(await ada.do(line)).toContain(notice);
  expect(await stateNow()).toEqual(castle(...moves).state);
});

test('a square is travelled to exactly, or refused', async () => {
  const table = inMode(keepers, 'grid', 'mend');
  const [id, { at }] = Object.entries(keepers.places).find(([placeId]) =>
    table.view.choices.some((choice) => choice.id === `travel:${placeId}`),
  ) as [string, { at: number[] }];
  expect(at[0], id).not.toBe(at[1]);
  const { ada, stateNow } = await resumeAt(table);
  expect(await ada.do(`${at[0]}, ${at[0]}`)).toContain('You can travel only to another place');
  expect(await stateNow()).toEqual(table.state);
  await ada.do(`${at[0]}, ${at[1]}`);
  expect((await stateNow()).frames[0]).toMatchObject({ at });
});

test.each([
  ['battle', 'run away', ['Flee']],
  ['battle', 'hit', ['Attack']],
  ['grid', 'equip fists', ['Wield Fists']],
  ['shop', 'buy 2 johnnycakes', ['Buy Johnnycake', 'Buy Johnnycake']],
])('in a Keepers %s, %j is %j', async (mode, text, labels) => {
  const table = tableAt(
    keepers,
    (state) =>
      topFrame(state).mode === mode &&
      new Table(keepers, state).view.choices.some(({ label, barred }) => label === labels[0] && !barred),
  );
  table.state.hero.gold = 50;
  const { ada, stateNow } = await resumeAt(table);
  await ada.do(text);
  expect(await stateNow()).toEqual(table.play(...labels).state);
});

test.each([
  ['reload', 'only in a battle', hellsGate, 'rooms', 'gun'],
  ['cast mend', 'Spells can be cast only in a battle', keepers, 'grid', 'mend'],
])('outside a battle, %j says why not', async (text, reason, campaign, mode, item) => {
  const table = inMode(campaign, mode, item);
  if (item === 'gun') Object.assign(table.state.hero, { loaded: { gun: 1 }, items: { gun: 1, bullets: 3 } });
  const { ada, stateNow } = await resumeAt(table);
  expect(await ada.do(text)).toContain(reason);
  expect(await stateNow()).toEqual(table.state);
});
