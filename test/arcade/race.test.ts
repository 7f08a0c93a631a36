import { expect, test } from 'vitest';
import { startRedis } from '../support/redis.ts';
import { eventually } from '../support/world.ts';
import { FIRST } from './fixture.ts';
import { listen, openSocket, startArcadeWorld } from './support.ts';

const position = { type: 'position', raceId: 'r', tick: 4, x: 100, y: 200, facing: 1, pose: 'run' };

test.for(['one process', 'two processes'])(
  'people in one Activity race each other on %s',
  async (kind, context) => {
    const isShared = kind === 'two processes';
    const world = await startArcadeWorld(isShared ? { redisUrl: (await startRedis(context)).url } : {});
    const twin = isShared ? await world.overlap() : world.app;
    const otherChannel = world.discord.addChannel(world.server, 'other');
    const outsider = await (await world.visit(world.join('Cy', otherChannel))).race();
    const [adaPage, boPage] = [
      await world.visit(world.join('Ada')),
      await world.visit(world.join('Bo'), await listen(() => twin)),
    ];
    const [ada, bo] = [await adaPage.race(), await boPage.race()];
    const { player } = adaPage.signedIn;
    await eventually(() => bo.news).toContainEqual({ type: 'present', player });
    await eventually(() => ada.news).toContainEqual({ type: 'present', player: boPage.signedIn.player });

    ada.send({ type: 'start', ...FIRST });
    ada.send({ ...position, player: boPage.signedIn.player });
    ada.send({ type: 'finish', raceId: 'r', ticks: 90 });
    ada.socket.close();
    await ada.closed;
    const countdown = ada.news.find(({ type }) => type === 'countdown');
    expect(countdown).toMatchObject({ ...FIRST, player, startsInMs: 3000 });
    await eventually(() => bo.news.filter(({ type }) => type !== 'present')).toEqual([
      { type: 'welcome' },
      countdown,
      { ...position, player },
      { type: 'finish', raceId: 'r', ticks: 90, player },
      { type: 'left', player },
    ]);
    expect(outsider.news).toEqual([{ type: 'welcome' }]);
    expect(await world.rows('scores')).toEqual([]);
  },
);

test('a socket that breaks a rule is closed, with the cause', async () => {
  const world = await startArcadeWorld();
  for (const first of [position, { type: 'hello', session: 'forged' }]) {
    const stranger = await openSocket(world.origin);
    stranger.send(first);
    expect(await stranger.closed).toBe('signed-out');
  }
  const page = await world.visit(world.join('Ada'));
  const cases: [string, object[]][] = [
    ['malformed', [{ ...position, x: 'far' }]],
    ['oversized', [{ ...position, padding: 'x'.repeat(2000) }]],
    ['not-found', [{ type: 'start', gameId: 'none', levelId: 'none' }]],
    ['too-fast', Array(1000).fill(position)],
  ];
  for (const [cause, requests] of cases) {
    const link = await page.race();
    requests.forEach(link.send);
    expect(await link.closed).toBe(cause);
  }
});
