import { expect, test } from 'vitest';
import { readCampaignFolder } from '../../../../src/app/campaign-files.ts';
import { isWon } from '../../../../src/game/endings.ts';
import { encodeSave } from '../../../../src/game/save/format.ts';
import { chargeAttemptCosts, reconcileSave } from '../../../../src/game/save/reconcile.ts';
import { walkthrough } from '../../../../src/game/solve/walkthrough.ts';
import { Table, tableAt } from '../../../support/game.ts';

const hop = readCampaignFolder('test/fixtures/hop');
const inYard = () => new Table(hop).play('start game');
const inDash = () => tableAt(hop, ({ frames }) => frames[0].id === 'dash');
const wonYard = () => tableAt(hop, ({ stage }) => stage?.levels.yard?.latest !== undefined);
const [YARD, DASH] = [hop.levels.yard.name, hop.levels.dash.name];

test('Restart asks first, and No changes nothing', () => {
  const table = inYard().play('run right');
  const before = table.state;
  expect(table.play('pause', 'restart').labels).toEqual(['Yes, restart', 'No, keep playing']);
  expect(reconcileSave(hop, encodeSave(table.state)).state).toEqual(table.state);
  expect(table.play('no').state).toEqual(before);
  expect(table.play('pause', 'restart', 'yes').state.frames).toEqual(inYard().state.frames);
});

test('nothing is asked when there is nothing to lose', () => {
  expect(inYard().play('wait', 'pause', 'restart').labels).toContain('Wait');
  expect(inDash().play('pause', YARD).view.title).toBe(YARD);
});

test('the level list asks first, and the solver can take over at the question', () => {
  const table = inDash().play('right', 'pause', YARD);
  expect([table.view.title, table.labels]).toEqual([DASH, ['Yes, leave', 'No, keep playing']]);
  expect(walkthrough(hop, table.state)).toBeDefined();
  expect(table.play('yes').view.title).toBe(YARD);
});

test('a question about a level that is gone falls back to the pause menu', () => {
  const saved = encodeSave(inDash().play('right', 'pause', YARD).state).replace('level:yard', 'level:gone');
  expect(new Table(hop, reconcileSave(hop, saved).state).labels).toContain('Resume');
});

test('a replay can be given up without losing the win', () => {
  const { vitals } = wonYard().view;
  const table = wonYard().play('replay', 'right', 'pause', 'end replay', 'yes');
  expect([table.labels[0], table.view.vitals]).toEqual(['Continue', vitals]);
  expect(table.play('replay').view.vitals).toContain('Clicks **0**');
});

test('a new visit counts from zero, but no restart or load gives a click back', () => {
  const table = inDash().play('wait');
  const saved = table.state;
  expect(table.play('pause', 'restart', 'wait', 'pause', DASH).view.vitals).toContain('Clicks **2**');
  expect(table.play('pause', YARD, 'pause', DASH).view.vitals).toContain('Clicks **0**');
  expect(new Table(hop, chargeAttemptCosts(hop, saved, table.state.attemptCosts)).view.vitals).toContain(
    'Clicks **2**',
  );
});

test('a won level shows all its pickups after another is replayed', () => {
  const hollow = readCampaignFolder('campaigns/hollow');
  const table = tableAt(
    hollow,
    ({ frames: [{ id }], stage }) =>
      Boolean(hollow.levels[id].boss) && stage?.levels[id]?.latest !== undefined,
  );
  table.play(hollow.levels[hollow.about.start].name);
  const replay = walkthrough(hollow, table.state) ?? [];
  const back = replay.find(({ choice }) => choice.id === 'continue');
  const { vitals, picture } = new Table(hollow, back?.state).view;
  expect(vitals).toContain('Orchids **2/2**');
  expect(picture).toMatchObject({ phase: 'won', boss: { act: 'beaten' } });
});

test('the ending leads back to the levels, and a second finish pays nothing', () => {
  const table = tableAt(hop, ({ ended }) => ended);
  const { score, stage } = table.state;
  expect(table.labels).toEqual(['Back to the levels']);
  expect(table.play('back to the levels').state).toMatchObject({ ended: false, score, stage });
  expect(table.labels).toContain(YARD);
  const again = walkthrough(hop, table.state)?.at(-1)?.state ?? expect.fail();
  expect([isWon(hop, again), again.score]).toEqual([true, score]);
});
