import { setTimeout as sleep } from 'node:timers/promises';
import { PermissionFlagsBits, ShardClientUtil } from 'discord.js';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startApp } from '../../../src/app/app.ts';
import { createLog } from '../../../src/app/log.ts';
import { startId } from '../../../src/commands/play/start-request.ts';
import { DEFAULT_SETTINGS, writeSettings } from '../../../src/commands/settings/queries.ts';
import type { Server } from '../../../src/playground/discord/local-discord.ts';
import { DAY_MS, dayOf } from '../../../src/runs/calendar.ts';
import { recordScore } from '../../../src/runs/scores.ts';
import { TO_BATTLE, tiny } from '../../fixtures/tiny.ts';
import { Manager } from '../../support/manager.ts';
import { isPrivate, Player, textOf } from '../../support/player.ts';
import { eventually, isOnPostgres, startWorld, type World } from '../../support/world.ts';

const daily = { ...tiny, about: { ...tiny.about, id: 'daily', title: 'The Daily Keep', isDaily: true } };
const campaigns = [tiny, daily];
const sweepMs = 10;
const WIN = [...TO_BATTLE, 'Punch', 'Punch', 'Punch', 'Forward'];
const WIN_RICHER = ['Forward', 'Open chest', ...WIN.slice(1)];

/** Gives what must not happen its chance. A slow machine can only make this pass. */
const severalTicks = () => sleep(15 * sweepMs);

const postsOf = ({ requests }: World) =>
  requests.filter(({ method, path }) => method === 'POST' && path.startsWith('/channels/'));

const untoldIn = ({ app }: World) =>
  app.db.selectFrom('servers').select('id').where('announced_day', 'is', null).execute();

/** Moves the date, and leaves it running. */
function skipAhead(ms: number): void {
  const now = Date.now() + ms;
  if (!vi.isFakeTimers()) vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true });
  vi.setSystemTime(now);
  onTestFinished(() => void vi.useRealTimers());
}

async function startAnnouncing() {
  const world = await startWorld({ campaigns, sweepMs });
  const news = world.discord.addChannel(world.server, 'news');
  const mo = await Manager.open(world);
  expect(await mo.pick('announce', news.id)).toContain(`In <#${news.id}>`);
  const messages = () => world.discord.messages({ ...mo.seat, channel: news });
  expect(messages().map(textOf)).toEqual([expect.stringContaining('will appear in this channel')]);
  return { world, news, mo, posted: () => messages().slice(1) };
}

async function win(player: Player, presses = WIN, options = {}): Promise<void> {
  await player.command('play', options);
  expect(await player.press(...presses)).toContain('Final score');
}

/** A server with an announcement channel, in which one member played on the day of `time`. */
async function playedIn(world: World, server: Server, time: number) {
  const channel = world.discord.addChannel(server, 'news');
  const { user } = world.join('Reader').seat;
  await writeSettings(world.app.db, server.id, { ...DEFAULT_SETTINGS, announceIn: channel.id });
  const board = { serverId: server.id, board: 'daily', period: dayOf(time) };
  await recordScore(world.app.db, board, { holderId: user.id, score: 5, turns: 1, achievedAt: time });
  return () => world.discord.messages({ user, channel }).length;
}

test('only a new record is announced, with its name escaped and no ping', async () => {
  const { world, mo, posted } = await startAnnouncing();
  const ada = world.join('@everyone **Ada**');
  await win(ada);
  await eventually(posted).toHaveLength(1);
  expect(posted().map(textOf)[0]).toContain(
    'New record in The Tiny Keep\n**\\@everyone \\*\\*Ada\\*\\*** finished',
  );
  expect(postsOf(world).at(-1)?.body).toMatchObject({ allowed_mentions: { parse: [] } });

  await ada.press('Play again', ...WIN);
  await win(world.join('Second'));
  await win(world.join('Seeded'), WIN_RICHER, { seed: 1 });
  await win(world.join('Crowd'), WIN, { party: true });
  await mo.press('Stop announcing');
  await win(world.join('Unheard'), WIN_RICHER);
  await world.restart();
  expect(posted().map(textOf).slice(1)).toEqual([expect.stringContaining('A party (**Crowd**)')]);
  expect(world.logs).toEqual([]);
});

test('a channel that the bot cannot post in is not taken, and the panel says what it lacks', async () => {
  const { world, news, mo } = await startAnnouncing();
  const staff = world.discord.addChannel(world.server, 'staff');
  world.discord.denyBot(staff, PermissionFlagsBits.SendMessages);
  expect(await mo.pick('announce', staff.id)).toContain(
    `cannot post in <#${staff.id}>. Give it **View Channel**`,
  );
  expect(mo.text).toContain(`In <#${news.id}>`);
});

test.each([
  [50001, PermissionFlagsBits.ViewChannel, 'cannot post in'],
  [50013, PermissionFlagsBits.SendMessages, 'cannot post in'],
  [10003, undefined, 'no longer exists'],
])('refusal %i gives one request, one log line and a warning in the panel', async (code, denied, warning) => {
  const { world, news, mo, posted } = await startAnnouncing();
  const settings = () => world.app.db.selectFrom('servers').selectAll().execute();
  const before = await settings();
  if (denied) world.discord.denyBot(news, denied);
  else world.discord.deleteChannel(news);

  await win(world.join('Ada'));
  await win(world.join('Bob'), WIN_RICHER);
  await eventually(() => world.logs).toHaveLength(1);
  expect(await mo.command('settings')).toContain(warning);
  expect(postsOf(world).map((request) => request.code)).toEqual([undefined, code]);
  expect(await settings()).toEqual(before);
  if (!denied) return;

  world.discord.denyBot(news, 0n);
  expect(await mo.press('Send a test post')).not.toContain(warning);
  await win(world.join('Cy'), WIN, { party: true });
  await eventually(() => posted().map(textOf).join()).toContain('Cy');
  expect(world.logs).toHaveLength(1);
});

test('the day’s result comes once after midnight, and not for a day that nobody played', async () => {
  skipAhead(DAY_MS - (Date.now() % DAY_MS) + DAY_MS / 2);
  const { world, mo, posted } = await startAnnouncing();
  const day = dayOf(Date.now());
  const ada = world.join('_Ada_');
  await ada.command('play');
  ada.read(await world.discord.click(ada.seat, ada.screen, startId({ campaignId: 'daily' })));
  await ada.press(...WIN);
  await severalTicks();
  expect(posted()).toEqual([]);

  skipAhead(DAY_MS / 2);
  await eventually(posted).toHaveLength(1);
  expect(posted().map(textOf)[0]).toMatch(
    new RegExp(`result for ${day}\n.*🥇 \\\\_Ada\\\\_.*\n-# 1 player took`),
  );
  await world.restart();
  await severalTicks();
  skipAhead(DAY_MS);
  await severalTicks();
  expect(postsOf(world)).toHaveLength(2);
  expect(await mo.command('settings')).not.toContain('⚠️');
});

test('two processes tell each of many servers once, and only those of their own shards', async () => {
  const world = await startWorld({ campaigns, sweepMs }, 2);
  const { discord, databaseUrl } = world;
  const connection = (shard: number) => ({
    token: discord.botToken,
    apiUrl: discord.apiUrl,
    shardCount: 2,
    shardIds: [shard],
  });
  await world.restart({ campaigns: [tiny] });
  const servers = Array.from({ length: 30 }, (_, n) =>
    discord.addServer('S', String((10n ** 11n + BigInt(n)) << 22n)),
  );
  const counts = await Promise.all(servers.map((server) => playedIn(world, server, Date.now() - DAY_MS)));
  const told = () => counts.map((count) => count());

  await world.restart({ connection: connection(0) });
  const onShardZero = servers.map(({ id }) => 1 - ShardClientUtil.shardIdForGuildId(id, 2));
  await eventually(told).toEqual(onShardZero);
  await severalTicks();
  expect(told()).toEqual(onShardZero);

  const options = {
    databaseUrl,
    campaigns,
    sweepMs,
    turnSeconds: 60,
    drawingWorker: null,
    log: createLog('silent'),
  };
  const second = await startApp({ ...options, connection: connection(1) });
  onTestFinished(() => second.stop());
  await eventually(told).toEqual(servers.map(() => 1));
  await eventually(() => untoldIn(world)).toEqual([]);
  expect(postsOf(world)).toHaveLength(servers.length);
});

test('a result outlasts an outage, and a lost answer does not double it', async () => {
  skipAhead(DAY_MS - (Date.now() % DAY_MS) + DAY_MS / 2);
  const world = await startWorld({ campaigns, sweepMs });
  const count = await playedIn(world, world.server, Date.now());
  const mend = world.discord.intercept(({ path }) =>
    path.startsWith('/channels/') ? { status: 503 } : undefined,
  );
  skipAhead(DAY_MS / 2);
  await eventually(() => world.logs.join()).toContain('did not go through');
  await severalTicks();
  mend();
  let losses = 1;
  world.discord.intercept(({ path }) =>
    path.startsWith('/channels/') && losses-- > 0 ? { loseAnswer: true } : undefined,
  );
  await eventually(() => {
    if (losses > 0) skipAhead(10_000);
    return count();
  }).toBe(1);
  await world.restart();
  await severalTicks();
  expect(count()).toBe(1);
});

async function startAtNoon() {
  skipAhead(DAY_MS - (Date.now() % DAY_MS) + DAY_MS / 2);
  const world = await startWorld({ campaigns, sweepMs });
  return { world, count: await playedIn(world, world.server, Date.now()) };
}

test('the day is not marked while its post is on the way, so a crash then loses nothing', async () => {
  const { world, count } = await startAtNoon();
  let untoldMeanwhile: ReturnType<typeof untoldIn> | undefined;
  world.discord.intercept(({ path }) => {
    if (!path.startsWith('/channels/')) return undefined;
    untoldMeanwhile = untoldIn(world);
    return { delayMs: 100 };
  });
  skipAhead(DAY_MS / 2);
  await eventually(count).toBe(1);
  expect(await untoldMeanwhile).toEqual([{ id: world.server.id }]);
  await eventually(() => untoldIn(world)).toEqual([]);
});

test.skipIf(isOnPostgres)(
  'a post that could not be marked is not doubled, by a retry or a restart',
  async () => {
    const { world, count } = await startAtNoon();
    await sql`create trigger stuck before update on servers begin select raise(fail, 'stuck'); end`.execute(
      world.app.db,
    );
    skipAhead(DAY_MS / 2);
    await eventually(() => world.logs).toHaveLength(1);
    skipAhead(31_000);
    await eventually(() => world.logs).toHaveLength(2);
    expect(postsOf(world)).toHaveLength(1);

    await sql`drop trigger stuck`.execute(world.app.db);
    await world.restart();
    await eventually(() => untoldIn(world)).toEqual([]);
    expect([postsOf(world).length, count()]).toEqual([2, 1]);
  },
);

test('a result outlasts an outage of an hour', async () => {
  const { world, count } = await startAtNoon();
  const mend = world.discord.intercept(({ path }) =>
    path.startsWith('/channels/') ? { status: 400 } : undefined,
  );
  skipAhead(DAY_MS / 2);
  for (let failures = 1; failures <= 4; failures++) {
    await eventually(() => world.logs).toHaveLength(failures);
    await severalTicks();
    if (failures === 4) mend();
    skipAhead(15 * 60_000);
  }
  await eventually(count).toBe(1);
});

test('damaged settings in one server cost no other its result', async () => {
  const { world, count } = await startAtNoon();
  await world.app.db.insertInto('servers').values({ id: '1', settings: '{"announceIn' }).execute();
  skipAhead(DAY_MS / 2);
  await eventually(count).toBe(1);
  expect(world.logs).toEqual([]);
});

test('the daily run is played to its end in the announcement channel, and nothing else is', async () => {
  skipAhead(DAY_MS - (Date.now() % DAY_MS) + DAY_MS / 2);
  const { world, news, mo, posted } = await startAnnouncing();
  await mo.pick('channels', world.channel.id);
  const early = world.join('Early');
  await early.command('daily');
  await early.press(...WIN);
  skipAhead(DAY_MS / 2);
  await eventually(posted).toHaveLength(1);

  const ada = world.join('Ada', news);
  const refusal = `This server plays in <#${world.channel.id}>`;
  expect(await ada.do('forward')).toContain(refusal);
  const opening = await ada.click('Try today’s run', posted()[0]);
  expect([isPrivate(opening), ada.read(opening)]).toEqual([true, expect.stringContaining('The Porch')]);
  expect(await ada.do('forward')).toContain('The Hall');
  expect(await ada.fillIn('Type', 'back')).toContain('The Porch');
  for (const name of ['inventory', 'daily']) expect(await ada.command(name)).not.toContain(refusal);
  expect(await ada.press(...WIN)).toContain('Final score');
  expect(await ada.press('Post my result')).toContain(refusal);
  expect(await ada.command('play')).toContain(refusal);
  expect(posted()).toHaveLength(1);

  const lounge = world.discord.addChannel(world.server, 'lounge');
  expect(await world.join('Bo', lounge).command('daily')).toContain(refusal);
  await early.command('play');
  expect(await new Player(world.discord, { ...early.seat, channel: news }).do('forward')).toContain(refusal);
});
