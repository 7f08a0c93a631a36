import { expect, test } from 'vitest';
import { findBundledCampaign } from '../../src/app/campaign-files.ts';
import { start } from '../../src/game/engine.ts';
import { encodeSave } from '../../src/game/save/format.ts';
import { walkthrough } from '../../src/game/solve/walkthrough.ts';
import { LOST, startTiny, TO_BATTLE, TO_THE_END, tiny } from '../fixtures/tiny.ts';
import { Manager } from '../support/manager.ts';
import { componentsOf, isPrivate, messageOf, textOf } from '../support/player.ts';
import { eventually, startWorld } from '../support/world.ts';

const named = (id: string, title: string) => ({ ...tiny, about: { ...tiny.about, id, title } });

test('an ended game asks before it is saved over a living one', async () => {
  const { ada } = await startTiny(TO_THE_END.slice(0, -1));
  await ada.command('save');
  expect(await ada.press('Forward', 'Saves', 'Save 1')).toMatch(
    /Really save over slot 1[\s\S]*This game is over/,
  );
  expect(await ada.press('Close', 'Saves')).toContain('Slot 1: The Bridge');
});

test('Hollow’s ending leads back to its levels, and asks before it wipes them', async () => {
  const hollow = findBundledCampaign('hollow');
  const { ada, edit } = await startTiny([], { campaigns: [hollow] });
  await edit({ state: encodeSave(walkthrough(hollow, start(hollow, 1)).at(-1).state) });
  await ada.command('play');
  expect(await ada.press('Play again')).toMatch(/Really start a new game[\s\S]*secret/);
  expect(await ada.press('Close', 'Back to the levels')).not.toContain('Final score');
});

test.each([
  ['play', { campaign: 'other' }, 'The Other Keep'],
  ['play', { party: true }, '(1/8)'],
  ['daily', {}, 'Today’s twist'],
])('/%s %o asks before it leaves a clock running', async (command, options, elsewhere) => {
  const campaigns = [tiny, named('other', 'The Other Keep'), findBundledCampaign('daily')];
  const { world, ada } = await startTiny(TO_BATTLE, { campaigns }, { campaign: 'tiny' });
  expect(await ada.command(command, options)).toContain('Really leave this fight?');
  expect(await world.app.db.selectFrom('runs').select('id').execute()).toHaveLength(1);
  expect(await ada.press('Close', 'Punch')).toContain('20/30');
  await ada.command(command, options);
  expect(await (command === 'daily' ? ada.do('yes') : ada.press('Yes, leave this fight'))).toContain(
    elsewhere,
  );
});

test('menus and questions take typed words', async () => {
  const { ada } = await startTiny(['Forward']);
  expect(await ada.do('yes')).toContain('no question');
  expect(await ada.do('saves')).toContain('## Saves');
  expect(await ada.do('close')).toContain('## The Hall');
  expect(await ada.do('New game')).toContain('Really');
  expect(await ada.do('no')).toContain('## The Hall');
  expect(await ada.do('yes')).toContain('no question');
  await ada.do('new game');
  expect(await ada.do(' YES! ')).toContain('The Porch');
  await ada.press(...TO_THE_END);
  expect(await ada.do('play again')).toContain('The Porch');
});

test('a slot is listed with the place and the score that it loads at', async () => {
  const { world, ada, runOut } = await startTiny(['Forward', 'Open chest', 'Left']);
  expect(await ada.command('save')).toContain('Slot 1: The Hall · 40 points');
  await ada.press('Walk away', 'Forward');
  await runOut();
  await eventually(() => ada.text).toContain(LOST);
  expect(await ada.command('save', { slot: 2 })).toMatch(
    /Slot 1: The Hall · 30 points.*\n.*Slot 2: The Bridge/,
  );
  const { choices } = await world.discord.autocomplete(ada.seat, 'load', 'slot', '1');
  expect(choices[0].name).toContain('30 points');
  expect(await ada.command('load')).toContain('Score **30**');
});

test('private by default switches back, and a player’s own wish does not', async () => {
  const world = await startWorld({ campaigns: [tiny] });
  const [ada, bo, manager] = [world.join('Ada'), world.join('Bo'), await Manager.open(world)];
  const privacy = async (name: string, options = {}) =>
    Promise.all(
      [ada, bo].map(async ({ seat }) => isPrivate(await world.discord.command(seat, name, options))),
    );
  await manager.press('Private by default: off');
  await bo.command('play', { private: true });
  expect(await privacy('play')).toEqual([true, true]);
  expect(await privacy('do', { text: 'look' })).toEqual([true, true]);
  await manager.press('Private by default: on');
  expect(await privacy('do', { text: 'look' })).toEqual([false, true]);
  expect(await privacy('play')).toEqual([false, true]);
});

test.each([14, 26, 120])('%i campaigns with long titles can all be picked', async (count) => {
  const titles = Array.from({ length: count }, (_, n) =>
    `Tale ${n} of ${'the very long road '.repeat(6)}`.trim(),
  );
  const world = await startWorld({ campaigns: titles.map((title, n) => named(`tale-${n}`, title)) });
  const [ada, last] = [world.join('Ada'), `tale-${count - 1}`];
  const picker = messageOf(await world.discord.command(ada.seat, 'play'));
  const list = componentsOf(picker).find(({ options }) => options?.some(({ value }) => value === last));
  expect(textOf(messageOf(await world.discord.click(ada.seat, picker, list.custom_id, [last])))).toContain(
    titles.at(-1),
  );
  expect(await ada.command('play', { campaign: 'tale-1' })).toContain(titles[1]);
  if (count <= 25) return;
  const { choices } = await world.discord.autocomplete(ada.seat, 'play', 'campaign', 'TALE 25 ');
  expect(choices.map(({ value }) => value)).toEqual(['tale-25']);
  expect(await ada.command('play', { campaign: 'tale 25 of' })).toContain(titles[25]);
  expect(await ada.command('leaderboard', { campaign: 'nothing' })).toContain('no campaign of that name');
});
