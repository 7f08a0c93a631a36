import { PermissionFlagsBits } from 'discord.js';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { markRemoved } from '../../../src/commands/privacy/server-queries.ts';
import { readSettings } from '../../../src/commands/settings/queries.ts';
import { DAY_MS } from '../../../src/runs/calendar.ts';
import { tiny } from '../../fixtures/tiny.ts';
import { Manager } from '../../support/manager.ts';
import { startWorld, type World } from '../../support/world.ts';

const campaigns = [
  tiny,
  ...['second', 'third'].map((id) => ({ ...tiny, about: { ...tiny.about, id, title: id } })),
];

const stored = ({ app, server }: World) => readSettings(app.db, server.id);
const channelsNamed = ({ discord, server }: World, ...names: string[]) =>
  names.map((name) => discord.addChannel(server, name));

test('an old panel changes only what was changed on it', async () => {
  const world = await startWorld({ campaigns });
  const [games, lounge, hall] = channelsNamed(world, 'games', 'lounge', 'hall');
  const mo = await Manager.open(world);
  await mo.pick('channels', hall.id);
  const [first, second] = [await Manager.open(world), await Manager.open(world)];
  await mo.pick('campaigns', 'tiny', 'third');
  await mo.pick('channels', games.id);

  expect(await first.pick('campaigns', 'tiny', 'second')).toContain('Switched off: second, third.');
  expect(await second.pick('channels', hall.id, lounge.id)).toContain(`<#${games.id}> and <#${lounge.id}>,`);
  expect(await stored(world)).toMatchObject({
    campaignsOff: ['second', 'third'],
    channels: [games.id, lounge.id],
  });
});

test('an old panel does not stop announcements that have moved since', async () => {
  const world = await startWorld({ campaigns });
  const [old, fresh] = channelsNamed(world, 'old', 'fresh');
  const mo = await Manager.open(world);
  await mo.pick('announce', old.id);
  const [first, second] = [await Manager.open(world), await Manager.open(world)];
  await mo.pick('announce', fresh.id);
  expect(await first.press('Stop announcing')).toContain('changed after this panel opened');
  expect(await second.pick('announce')).toContain(`In <#${fresh.id}>`);
  expect(await first.press('Stop announcing')).toContain('**Announcements** · Off.');
});

test('two panels together cannot choose more channels than a select holds', async () => {
  const world = await startWorld({ campaigns });
  const [last, ...many] = channelsNamed(world, ...Array(26).fill('games')).map(({ id }) => id);
  const [mo, late] = [await Manager.open(world), await Manager.open(world)];
  await mo.pick('channels', ...many);
  expect(await late.pick('channels', last)).toContain('more than 25 channels');
  expect((await stored(world)).channels).toEqual(many);
});

test('a campaign that the host has taken away for a while stays switched off', async () => {
  const world = await startWorld({ campaigns });
  const mo = await Manager.open(world);
  await mo.pick('campaigns', 'tiny', 'second');
  await world.restart({ campaigns: campaigns.slice(0, 2) });
  await mo.command('settings');
  await mo.pick('campaigns', 'tiny');
  expect((await stored(world)).campaignsOff).toEqual(['third', 'second']);
});

test.each([true, false])('deleted play channels lock nobody out (bot online: %s)', async (isOnline) => {
  const world = await startWorld({ campaigns: [tiny] });
  const [games, lounge] = channelsNamed(world, 'games', 'lounge');
  const mo = await Manager.open(world);
  await mo.pick('channels', games.id, lounge.id);
  const ada = world.join('Ada');
  const remove = async (channel: typeof games) => {
    const deletion = async () => world.discord.deleteChannel(channel);
    await (isOnline ? deletion() : world.restart({}, deletion));
  };
  expect(await ada.command('play')).toContain(`plays in <#${games.id}> and <#${lounge.id}>.`);
  await remove(games);
  expect(await ada.command('play')).toContain(`plays in <#${lounge.id}>.`);
  await remove(lounge);
  expect(await ada.command('play')).toContain('The Porch');
  expect(await mo.command('settings')).toContain('In every channel');
});

test('a play channel that is hidden from the bot, or that Discord is slow about, still counts', async () => {
  const world = await startWorld({ campaigns: [tiny] });
  const [hidden, slow] = channelsNamed(world, 'hidden', 'slow');
  world.discord.denyBot(hidden, PermissionFlagsBits.ViewChannel);
  await (await Manager.open(world)).pick('channels', hidden.id, slow.id);
  await world.restart();
  world.discord.intercept(({ path }) => (path === `/channels/${slow.id}` ? { delayMs: 1000 } : undefined));
  const asked = () => world.requests.filter(({ path }) => path === `/channels/${hidden.id}`).length;
  const before = asked();
  for (const name of ['Ada', 'Bo'])
    expect(await world.join(name).command('play')).toContain(`<#${hidden.id}> and <#${slow.id}>`);
  expect(asked()).toBe(before + 1);
});

test.each([
  ['{"channels":', []],
  ['null', []],
  ['[1]', []],
  ['{"channels":7,"campaignsOff":["third"]}', ['third']],
])('the settings %s still let a server play, and the panel mends them', async (settings, campaignsOff) => {
  const world = await startWorld({ campaigns });
  await world.app.db.insertInto('servers').values({ id: world.server.id, settings }).execute();
  expect(await world.join('Ada').command('play', { campaign: 'tiny' })).toContain('The Porch');
  expect(world.logs).toEqual([expect.stringContaining('Settings are damaged')]);
  await (await Manager.open(world)).press('Pictures: on');
  const row = await world.app.db.selectFrom('servers').select('settings').executeTakeFirstOrThrow();
  expect(JSON.parse(row.settings)).toMatchObject({ channels: [], campaignsOff, picturesOff: true });
});

test('a server that cannot be updated or deleted holds up no other, and one that is back is kept', async () => {
  const world = await startWorld({ campaigns: [tiny] });
  const { db } = world.app;
  for (const id of ['1', '2', world.server.id]) await markRemoved(db, id, Date.now() - 31 * DAY_MS);
  await sql`create trigger a before update on servers begin select raise(fail, 'stuck'); end`.execute(db);
  await sql`create trigger b before delete on servers when old.id = '1' begin select raise(fail, 'stuck'); end`.execute(
    db,
  );
  await world.restart();
  await world.restart();
  expect(await world.app.db.selectFrom('servers').select('id').execute()).toEqual([
    { id: '1' },
    { id: world.server.id },
  ]);
});
