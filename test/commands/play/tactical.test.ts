import { expect, test } from 'vitest';
import { tacticalSection } from '../../../src/game/combat/schema.ts';
import { tiny } from '../../fixtures/tiny.ts';
import { hellsGate } from '../../support/campaigns.ts';
import { finish, skip, startOnMonday } from '../../support/descents.ts';
import { Manager } from '../../support/manager.ts';
import { textOf } from '../../support/player.ts';
import { rowsByTable } from '../../support/tables.ts';
import { eventually } from '../../support/world.ts';

const tactical = { help: 'Watch the troll.', points: { health: 1, turn: 1, par: 5 } };
const keep = { ...tiny, tactical: tacticalSection.parse(tactical) };
const plain = { ...tiny, about: { ...tiny.about, id: 'plain', title: 'The Plain Keep' } };
const campaigns = [plain, keep];

test('a tactical game has its own high score, slots, board and record', async () => {
  const world = await startOnMonday({ campaigns });
  const ada = world.join('Ada');
  await (await Manager.open(world)).pick('announce', world.channel.id);
  await ada.command('play', { campaign: keep.about.id });
  expect(ada.labels).toContain('Tactical mode');
  await ada.press('Forward');
  expect(ada.labels).not.toContain('Tactical mode');
  await ada.command('save');
  const classic = await finish(world, ada, 500, keep);

  expect(await ada.press('Tactical mode')).toMatch(/High score 5 · tactical$/m);
  expect(ada.labels).not.toContain('Tactical mode');
  expect(await ada.command('load')).toContain('Slot 1 is empty');
  const own = await finish(world, ada, 0, keep);
  expect(ada.read(await ada.click('Leaderboard'))).toMatch(`Tactical · All time`);
  expect(await ada.command('profile')).toContain(
    `Best: **${classic.toLocaleString('en-US')}**, rank #1\nTactical: **${own.toLocaleString('en-US')}**, rank #1`,
  );
  await eventually(() => world.discord.messages(ada.seat).map(textOf).join()).toContain(
    'New tactical record',
  );
  expect(await ada.press('Play again')).toMatch(/· tactical$/m);
});

test('naming a mode goes over to its game, and asks only before starting one over', async () => {
  const world = await startOnMonday({ campaigns });
  const ada = world.join('Ada');
  expect(await ada.command('play', { mode: 'tactical' })).toMatch(/· tactical$/m);
  await ada.press('Forward');
  skip(100);
  expect(await ada.command('play', { mode: 'classic' })).not.toContain('· tactical');
  skip(100);
  expect(await ada.command('play', { mode: 'tactical' })).toContain('as you left it');
  expect(await ada.command('play')).toMatch(/· tactical$/m);
  expect(await ada.command('play', { mode: 'tactical' })).toContain('Really start a new game?');
  await ada.press('Close', 'Forward', 'Charge');
  expect(await ada.command('play', { mode: 'classic' })).toContain('Really leave this fight?');
  await ada.command('play', { mode: 'tactical', seed: 7 });
  expect(await ada.press('Yes, start a new game')).toContain('tactical · chosen seed, unranked');
});

test('a campaign without tactical content says so, and nothing changes', async () => {
  const world = await startOnMonday({ campaigns });
  const ada = world.join('Ada');
  await ada.command('play', { campaign: 'plain' });
  expect(ada.labels).not.toContain('Tactical mode');
  expect(await ada.command('help')).not.toContain('tactical');
  const before = await rowsByTable(world.app.db);
  for (const party of [false, true])
    expect(await ada.command('play', { campaign: 'plain', mode: 'tactical', party })).toContain(
      'The Plain Keep has no tactical mode',
    );
  expect(await rowsByTable(world.app.db)).toEqual(before);
  expect(await ada.command('play', { mode: 'tactical' })).toMatch(/· tactical$/m);
  await world.restart({ campaigns: [plain] });
  expect(await ada.command('play', { mode: 'tactical' })).toContain('No campaign here has a tactical mode');
});

test('a tactical party scores on its own board', async () => {
  const world = await startOnMonday({ campaigns });
  const ada = world.join('Ada');
  await ada.command('play', { mode: 'tactical', party: true });
  await ada.press('Forward');
  expect(await ada.press('Help')).toMatch(/Watch the troll[\s\S]*mode:tactical/);
  const isOn = async (name: string) =>
    (await ada.command('leaderboard', { campaign: keep.about.id, board: name })).includes('Ada');
  expect([await isOn('tactical-party'), await isOn('party'), await isOn('tactical')]).toEqual([
    true,
    false,
    false,
  ]);
});

test('a newcomer reaches tactical Hell’s Gate from its first screen, as privately as they began', async () => {
  const ada = (await startOnMonday({ campaigns: [hellsGate] })).join('Ada');
  await ada.command('play', { private: true });
  expect(await ada.press('Tactical mode')).toMatch(/Welcome to the Default[\s\S]*· tactical$/m);
  expect(ada.screen.flags & 64).toBe(64);
});
