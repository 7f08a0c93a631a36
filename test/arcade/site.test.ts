import { expect, test } from 'vitest';
import { readSettings } from '../../src/app/settings.ts';
import { ROUTES } from '../../src/arcade/protocol.ts';
import { Player } from '../support/player.ts';
import { FIRST, logOf, run, SHIPPED } from './fixture.ts';
import { ask, startArcadeWorld } from './support.ts';

test('the public listener serves the arcade, compressed and under a strict policy, and nothing else', async () => {
  const { origin, discord } = await startArcadeWorld();
  const page = await fetch(`${origin}/?frame_id=1`);
  const html = await page.text();
  const policy = page.headers.get('content-security-policy');
  expect(policy).toMatch(
    /default-src 'none'.*script-src 'self';.*frame-ancestors 'self' https:\/\/discord\.com/,
  );
  expect(policy).not.toContain('unsafe');
  expect(page.headers.get('x-frame-options')).toBeNull();
  for (const path of ['/arcade', '/arcade/', `/arcade/${FIRST.gameId}`])
    expect(await (await fetch(origin + path)).text()).toBe(html);

  const script = await fetch(origin + /src="([^"]+)"/.exec(html)?.[1], {
    headers: { 'accept-encoding': 'gzip, br' },
  });
  expect(script.headers.get('content-encoding')).toBe('br');
  expect(script.headers.get('cache-control')).toContain('immutable');
  const game = await fetch(origin + ROUTES.game(FIRST.gameId), { headers: { 'accept-encoding': 'gzip' } });
  expect(game.headers.get('content-encoding')).toBe('gzip');
  const headers = { 'if-none-match': game.headers.get('etag') ?? '' };
  expect((await fetch(game.url, { headers })).status).toBe(304);
  const home = await fetch(origin + ROUTES.home);
  expect(home.headers.get('cache-control')).toBe('no-store');
  const sent = [html, await script.text(), await game.text(), await home.text()].join();
  expect(sent).toContain(discord.applicationId);
  for (const hidden of [discord.clientSecret, discord.botToken, logOf(SHIPPED)])
    expect(sent).not.toContain(hidden);

  const others = ['/metrics', '/healthz', '/readyz', '/main.js', '/api/v10/gateway', '/arcade/none'];
  for (const path of [...others, '/arcade/..%2f..%2fpackage.json'])
    expect((await fetch(origin + path)).status, path).toBe(404);
});

test('sign-in needs a good code, and a place in the instance', async () => {
  const { origin, discord, join } = await startArcadeWorld();
  const [ada, bo] = [join('Ada').seat, join('Bo').seat];
  const { id } = discord.joinActivity(ada);
  const causeOf = async (code: string, instanceId: string) =>
    (await ask(origin, ROUTES.session, '', { code, instanceId })).cause;
  expect(await causeOf('guessed', id)).toBe('signed-out');
  expect(await causeOf(discord.authorize(bo.user), id)).toBe('not-in-activity');
  expect(await causeOf(discord.authorize(ada.user), 'i-none')).toBe('not-in-activity');
  expect(await causeOf(discord.authorize(ada.user), '../../../users/@me')).toBe('malformed');
  expect(await causeOf(discord.authorize(ada.user), id)).toBeUndefined();
});

test('a wrong client secret is named in the log, and not repeated', async () => {
  const world = await startArcadeWorld({ arcade: { clientSecret: 'mistyped-secret' } });
  expect((await world.visit(world.join('Ada'))).signedIn.cause).toBe('unavailable');
  expect(world.logs.join()).toContain('Discord refused DISCORD_CLIENT_SECRET');
  expect(world.logs.join()).not.toContain('mistyped-secret');
});

test('a result reaches the board that the chat shows in a group, and in a direct message', async () => {
  const world = await startArcadeWorld();
  const { discord } = world;
  const [user, friend] = [discord.addUser('Ada'), discord.addUser('Bo')];
  discord.installFor(user);
  for (const channel of [discord.addGroup('Pair', [user, friend]), discord.directChannel(user)]) {
    const ada = new Player(discord, { user, channel });
    expect(await ada.command('leaderboard', { board: 'arcade' })).toContain('Nobody has scored');
    await (await world.visit(ada)).finish(logOf(run(5)));
    expect(await ada.command('leaderboard', { board: 'arcade' })).toContain('Your rank: **#1**');
  }
});

test.each([
  [{ PUBLIC_PORT: '8080' }, 'PUBLIC_PORT serves the arcade, which needs DISCORD_CLIENT_SECRET too'],
  [
    { DISCORD_CLIENT_SECRET: 'abc' },
    'DISCORD_CLIENT_SECRET turns the arcade on, which needs PUBLIC_PORT too',
  ],
  [{ DISCORD_CLIENT_SECRET: 'abc', PUBLIC_PORT: '3000' }, 'PUBLIC_PORT must differ from PORT'],
])('%o is refused at start-up', (environment, message) => {
  expect(() => readSettings(environment, 'none', () => undefined)).toThrow(message);
});
