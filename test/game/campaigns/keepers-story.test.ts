import { expect, test } from 'vitest';
import { findBundledCampaign } from '../../../src/app/campaign-files.ts';
import { start } from '../../../src/game/engine.ts';
import { topFrame } from '../../../src/game/kernel/state.ts';
import { decide } from '../../../src/game/solve/sensible-player.ts';
import { Table, tableAt } from '../../support/game.ts';

const keepers = findBundledCampaign('keepers');

const AMENDS = {
  'morris-account': 'carry',
  'cornplanter-paper': 'give',
  'fitzhugh-bond': 'refuse',
  'xentha-page': 'read',
};

/** Plays sensibly, but gives these replies where they are open and never sells Morris's paper. */
function playWith(replies: Record<string, string>): Table {
  const table = new Table(keepers, start(keepers, 1, { style: 'story' }));
  while (!table.state.ended && table.state.attemptCosts.turns < 2000) {
    const { id: dialogueId } = topFrame(table.state);
    const open = table.view.choices.map(({ id }) => id);
    const wanted =
      dialogueId === 'williamson-offer' ? open.find((id) => id !== 'say:sell') : `say:${replies[dialogueId]}`;
    const id = wanted && open.includes(wanted) ? wanted : decide(table)?.choice.id;
    if (table.input({ type: 'choose', id: id ?? '' })) break;
  }
  return table;
}

test.each([
  ['sign', 'ending-deed'],
  ['leave', 'ending-river'],
  ['free', 'ending-names'],
])('the last choice "%s" leads to %s', (reply, ending) => {
  const table = playWith({ ...AMENDS, 'last-choice': reply });
  expect(topFrame(table.state).id).toBe(ending);
  expect(table.view).toMatchObject({ title: 'The End', ended: true });
});

test('the third ending must be earned', () => {
  const table = playWith({ ...AMENDS, 'fitzhugh-bond': 'none', 'last-choice': 'free' });
  expect(table.state.ended).toBe(true);
  expect(topFrame(table.state).id).not.toBe('ending-names');
});

test('it opens on a title screen, and the journal names the goal, tells fact from fiction and costs no turn', () => {
  expect(new Table(keepers).labels).toEqual(['Start']);
  const table = tableAt(
    keepers,
    ({ frames }) => frames.length === 1 && frames[0].id === Object.keys(keepers.areas)[2],
  );
  const { turns } = table.state.attemptCosts;
  table.play('journal', 'read nathaniel rochester');
  expect(table.text).toMatch(/\*\*Next:\*\* .+\nNathaniel Rochester\n\*\*True:\*\* .+\n\*\*Made up:\*\* /);
  expect(table.play('later', 'close').state.attemptCosts.turns).toBe(turns);
});
