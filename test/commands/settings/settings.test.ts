import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PermissionFlagsBits } from 'discord.js';
import { expect, test } from 'vitest';
import { startId } from '../../../src/commands/play/start-request.ts';
import { recordName, recordScore } from '../../../src/runs/scores.ts';
import { LOST, startTiny, TO_BATTLE, tiny } from '../../fixtures/tiny.ts';
import { Manager } from '../../support/manager.ts';
import { componentsOf, isPrivate, messageOf, Player, textOf } from '../../support/player.ts';
import { eventually, scratchFolder, startWorld, type World } from '../../support/world.ts';

const other = { ...tiny, about: { ...tiny.about, id: 'other', title: 'The Other Keep', order: 99 } };
const daily = { ...tiny, about: { ...tiny.about, id: 'daily', title: 'The Daily Keep', isDaily: true } };

const rowsOf = ({ app }: World, table: 'servers' | 'scores' | 'runs') =>
  app.db.selectFrom(table).selectAll().execute();

test('the command is for servers and for Manage Server or Administrator, and answers privately', async () => {
  const world = await startWorld({ campaigns: [tiny] });
  const { discord } = world;
  expect(discord.commands.find(({ name }) => name === 'settings')).toMatchObject({
    contexts: [0],
    default_member_permissions: '32',
  });
  const refusal = await discord.command(world.join('Ada').seat, 'settings');
  expect(textOf(messageOf(refusal))).toContain('Only members with **Manage Server**');
  expect(isPrivate(refusal)).toBe(true);

  const admin = await Manager.open(world, PermissionFlagsBits.Administrator);
  expect(admin.text).toContain('**Announcements** · Off.');
  expect(discord.messages(world.join('Bob').seat)).toEqual([]);
  expect(await admin.press('Pictures: on')).toContain('Saved.');
});

test('every control of every page is refused once the permission is gone', async () => {
  const { world, ada } = await startTiny(['Forward']);
  const mo = await Manager.open(world);
  const pages = [];
  for (const open of [
    () => mo.pick('announce', world.channel.id),
    () => mo.pick('board', 'tiny'),
    () => mo.pick('entry', ada.seat.user.id),
    () => mo.press('Cancel', 'Reset this board'),
  ]) {
    await open();
    pages.push(mo.screen);
  }
  const before = [await rowsOf(world, 'servers'), await rowsOf(world, 'scores')];
  world.discord.grant(mo.seat.user, world.server, 0n);

  const controls = pages.flatMap(componentsOf).filter(({ custom_id }) => custom_id);
  expect(controls).toHaveLength(17);
  for (const { type, custom_id = '' } of controls) {
    const answer = await world.discord.click(mo.seat, mo.screen, custom_id, type === 2 ? undefined : []);
    expect(textOf(messageOf(answer))).toContain('Manage Server');
    expect(isPrivate(answer)).toBe(true);
  }
  expect([await rowsOf(world, 'servers'), await rowsOf(world, 'scores')]).toEqual(before);
});

test('play keeps to the chosen channels and their threads, through a restart', async () => {
  const { world, ada, row } = await startTiny();
  const { discord, server, channel: general } = world;
  const games = discord.addChannel(server, 'games');
  const mo = await Manager.open(world);
  expect(await mo.pick('channels', games.id)).toContain(`Only in <#${games.id}>`);
  await world.restart();

  const before = await row();
  const refusal = `This server plays in <#${games.id}>`;
  for (const name of ['play', 'save', 'map', 'leaderboard'])
    expect(await ada.command(name)).toContain(refusal);
  expect(await ada.do('forward')).toContain(refusal);
  expect(await ada.press('Forward')).toContain(refusal);
  expect(await ada.press('Type')).toContain(refusal);
  expect(isPrivate(await ada.click('Forward'))).toBe(true);
  expect(await row()).toEqual(before);
  expect(await ada.command('help')).toContain('Walk forward');
  expect(await ada.command('privacy export')).not.toContain(refusal);
  expect(await mo.command('settings')).toContain('Server settings');
  const inGames = new Player(discord, { ...ada.seat, channel: games });
  expect(await inGames.do('forward')).toContain('The Hall');

  const inThread = world.join('Bob', discord.addChannel(server, 'side quest', 'thread'));
  expect(await inThread.command('play')).toContain(refusal);
  expect(await rowsOf(world, 'runs')).toHaveLength(1);
  await mo.pick('channels', general.id);
  expect(await inThread.command('play')).toContain('The Porch');
  expect(await mo.pick('channels')).toContain('In every channel');
  expect(await inGames.press('Back')).toContain('The Porch');
});

test('a choice that is no longer there changes nothing', async () => {
  const world = await startWorld({ campaigns: [tiny] });
  const gone = world.discord.addChannel(world.server, 'gone');
  const mo = await Manager.open(world);
  world.discord.deleteChannel(gone);
  for (const [name, value] of [
    ['channels', gone.id],
    ['announce', gone.id],
    ['campaigns', 'retired'],
    ['board', 'retired'],
  ] as const)
    expect(await mo.pick(name, value)).toContain('nothing was changed');
  expect(await rowsOf(world, 'servers')).toEqual([]);
});

test.each(['channels', 'campaigns'])('a battle under the clock outlasts a change of %s', async (setting) => {
  const { world, ada } = await startTiny(TO_BATTLE);
  const [games, lounge] = ['games', 'lounge'].map((name) => world.discord.addChannel(world.server, name));
  const mo = await Manager.open(world);
  await (setting === 'channels' ? mo.pick('channels', games?.id ?? '') : mo.pick('campaigns'));
  const refusal = setting === 'channels' ? 'This server plays in' : 'switched off';
  if (setting === 'channels' && lounge)
    expect(await new Player(world.discord, { ...ada.seat, channel: lounge }).command('play')).toContain(
      refusal,
    );

  expect(await ada.press('Punch')).toContain('20/30');
  expect(await ada.command('play')).toContain('20/30');
  expect(await ada.command('play', { mode: 'story' })).toContain('20/30');
  expect(await ada.do('punch')).toContain('10/30');
  expect(await ada.press('Punch')).toContain('The way is clear.');
  expect(await ada.press('Forward')).toContain(refusal);
});

test('a campaign that is off refuses commands and old buttons, and keeps its games', async () => {
  const { world, ada, row } = await startTiny(
    ['Forward'],
    { campaigns: [tiny, other, daily] },
    { campaign: 'tiny' },
  );
  const mo = await Manager.open(world);
  expect(await mo.pick('campaigns', 'other')).toContain('Switched off: The Tiny Keep, The Daily Keep.');
  const before = await row();
  const start = (campaignId: string) => world.discord.click(ada.seat, ada.screen, startId({ campaignId }));
  for (const text of [
    await ada.press('Forward'),
    await ada.do('forward'),
    await ada.command('play', { campaign: 'tiny', party: true }),
    ada.read(await start('tiny')),
  ])
    expect(text).toContain('The Tiny Keep is switched off');
  expect(ada.read(await start('daily'))).toContain('The Daily Keep is switched off');
  expect(await rowsOf(world, 'runs')).toEqual([before]);
  expect(await world.join('Bob').command('play')).toContain('The Other Keep');

  expect(await mo.pick('campaigns', 'tiny', 'other', 'daily')).toContain('All are on.');
  expect(await ada.press('Back')).toContain('The Porch');
});

test('private by default can be overruled, and holds for one server only', async () => {
  const world = await startWorld({ campaigns: [tiny] });
  const { discord } = world;
  const mo = await Manager.open(world);
  const oldPanel = mo.screen;
  await mo.press('Private by default: off');
  await mo.click('Private by default: off', oldPanel);
  expect(mo.labels).toContain('Private by default: on');
  expect(isPrivate(await discord.command(world.join('Ada').seat, 'play'))).toBe(true);
  expect(isPrivate(await discord.command(world.join('Bob').seat, 'play', { private: false }))).toBe(false);
  const elsewhere = discord.addChannel(discord.addServer('Elsewhere'), 'general');
  expect(isPrivate(await discord.command(world.join('Cy', elsewhere).seat, 'play'))).toBe(false);
});

test('pictures go from clicks and from the timeout', async () => {
  const drawingWorker = join(scratchFolder(), 'worker.mjs');
  writeFileSync(drawingWorker, 'export default async () => new Uint8Array([255, 216, 255]);');
  const world = await startWorld({ drawingWorker });
  const ada = world.join('Ada');
  const hasPicture = () => componentsOf(ada.screen).some(({ type }) => type === 12);
  await ada.command('play', { seed: 3 });
  await eventually(async () => (await ada.do('look')) && hasPicture()).toBe(true);
  await (await Manager.open(world)).press('Pictures: on');
  await ada.press('Forward', 'Forward');
  expect(hasPicture()).toBe(false);
  await world.app.db.updateTable('runs').set({ due_at: Date.now() }).execute();
  await eventually(() => ada.text).toContain(LOST);
  expect(hasPicture()).toBe(false);
});

test('an entry goes from all periods of one board, and a reset takes the rest, each after a Yes', async () => {
  const { world, ada } = await startTiny(['Forward']);
  const { db } = world.app;
  const bob = world.join('@Bob *');
  await bob.command('play');
  await bob.press('Forward');
  const bobId = bob.seat.user.id;
  const score = { holderId: bobId, score: 9, turns: 1, achievedAt: 1 };
  await recordScore(db, { serverId: world.server.id, board: 'tiny', period: 'month 2020-01' }, score);
  await recordScore(db, { serverId: world.server.id, board: 'other', period: 'all' }, score);
  await recordScore(db, { serverId: 'elsewhere', board: 'tiny', period: 'all' }, score);
  await recordName(db, 'elsewhere', bobId, 'Robert');
  const mo = await Manager.open(world);

  await mo.pick('board', 'tiny');
  expect(await mo.pick('member', mo.seat.user.id)).toContain('no entry on this board');
  expect(await mo.pick('member', bobId)).toContain('**\\@Bob \\*** (best: 10 points)');
  expect(mo.text).toContain('a score can come back');
  await mo.press('Cancel');
  expect(await rowsOf(world, 'scores')).toHaveLength(9);
  await mo.pick('entry', bobId);
  expect(await mo.press('Yes, remove this entry')).toContain('removed');
  expect(await rowsOf(world, 'scores')).toHaveLength(5);
  expect(await ada.command('leaderboard', { period: 'week' })).not.toContain('Bob');

  await mo.press('Reset this board');
  expect(await rowsOf(world, 'scores')).toHaveLength(5);
  expect(await mo.press('Yes, reset this board')).toContain('This board is empty.');
  expect((await rowsOf(world, 'scores')).map(({ score }) => score)).toEqual([9, 9]);
  expect(await rowsOf(world, 'runs')).toHaveLength(2);
  expect(world.logs).toEqual([]);
});

test('a party’s entry is listed by its members, and can be removed', async () => {
  const world = await startWorld({ campaigns: [tiny] });
  const ada = world.join('Ada');
  await ada.command('play', { party: true });
  await ada.press('Forward');
  const mo = await Manager.open(world);
  await mo.pick('board', 'party tiny');
  const [entry] = componentsOf(mo.screen).flatMap(({ options }) => options ?? []);
  expect(await mo.pick('entry', entry?.value ?? '')).toContain('**Ada**');
  await mo.press('Yes, remove this entry');
  expect(await rowsOf(world, 'scores')).toEqual([]);
});
