import { expect, test } from 'vitest';
import { ROUTES } from '../../src/arcade/protocol.ts';
import { KEY, MAX_TICKS } from '../../src/game/arcade/units.ts';
import { DAY_MS } from '../../src/runs/calendar.ts';
import { eventually } from '../support/world.ts';
import { FIRST, gameWith, held, logOf, run, SECOND, SHIPPED } from './fixture.ts';
import { ask, atTime, listen, startArcadeWorld } from './support.ts';

test('a result is what the replay finds, for the player and server that Discord named', async () => {
  const world = await startArcadeWorld();
  const ada = world.join('Ada');
  const page = await world.visit(ada);
  const forged = { score: 9e9, ticks: 1, userId: '1', serverId: '2' };
  const keys = run(5);
  const result = await page.call(ROUTES.results, {
    ...FIRST,
    ...forged,
    ticket: await page.ticket(),
    log: logOf(keys),
  });
  expect(result).toMatchObject({ status: 200, ticks: keys.length, ranking: { timeRank: 1, scoreRank: 1 } });
  expect(result.score).toBeLessThan(9e9);
  const holders = (await world.rows('scores')).map((row) => `${row.server_id} ${row.holder_id}`);
  expect(new Set(holders)).toEqual(new Set([`${world.server.id} ${ada.seat.user.id}`]));
  expect(await page.progress()).toEqual({
    [FIRST.levelId]: { hasSecret: false, bestTicks: keys.length, bestScore: result.score },
  });
  const second = await page.finish(logOf(run(5, 0, SECOND), SECOND), SECOND);
  expect(second.ranking).toMatchObject({ gameScore: result.score + second.score });
});

test('each kind of bad result is refused, and stores nothing', async () => {
  const world = await startArcadeWorld();
  const [page, other] = [await world.visit(world.join('Ada')), await world.visit(world.join('Bo'))];
  const log = logOf(run(5));
  const good = { ...FIRST, log, ticket: await page.ticket() };
  const cases: [string, object | string][] = [
    ['malformed', JSON.stringify(good).slice(0, -9)],
    ['malformed', { ...good, log: log.replace(/\d+$/, '') }],
    ['malformed', { ...good, log: 7 }],
    ['oversized', { ...good, log: log + 'A1B1'.repeat(20_000) }],
    ['not-won', { ...good, log: logOf(run(5).slice(0, -1)) }],
    ['too-long', { ...good, log: logOf(run(5, MAX_TICKS)) }],
    ['too-early', { ...good, log: logOf(run(5, 60 * 60)), ticket: await page.ticket(FIRST, 0) }],
    ['outdated', { ...good, log: log.replace(/^\d+/, '9999') }],
    ['bad-ticket', { ...good, ticket: await other.ticket() }],
    ['bad-ticket', { ...good, ticket: await page.ticket(SECOND) }],
    ['bad-ticket', { ...good, ticket: `e30${good.ticket.slice(good.ticket.indexOf('.'))}` }],
    ['not-found', { log, gameId: FIRST.gameId, levelId: 'constructor' }],
    ['copied', { ...good, log: logOf(SHIPPED) }],
    ['copied', { ...good, log: logOf([...held(0, 3), ...SHIPPED]) }],
  ];
  for (const [cause, body] of cases) expect((await page.call(ROUTES.results, body)).cause).toBe(cause);
  for (const session of ['', 'nonsense', good.ticket])
    expect(await ask(world.origin, ROUTES.results, session, good)).toMatchObject({ status: 401 });
  for (const table of ['scores', 'arcade_progress', 'arcade_ghosts', 'arcade_results'] as const)
    expect(await world.rows(table)).toEqual([]);
  expect((await page.call(ROUTES.results, good)).status).toBe(200);
});

test('another player’s log is refused, however it is padded, in any server', async () => {
  const world = await startArcadeWorld();
  const keys = run(5);
  const ada = await world.visit(world.join('Ada'));
  await ada.finish(logOf(keys));
  const elsewhere = world.discord.addChannel(world.discord.addServer('Elsewhere'), 'general');
  const bo = await world.visit(world.join('Bo', elsewhere));
  const copies = [
    keys,
    [...held(0, 1), ...keys],
    [...keys, ...held(KEY.left, 9)],
    keys.map((pressed) => pressed | KEY.shoot),
    [...held(KEY.up, 4), ...held(0, 80), ...keys],
  ];
  for (const copy of copies) expect((await bo.finish(logOf(copy))).cause).toBe('copied');
  expect((await bo.finish(logOf(run(6)))).status).toBe(200);
  expect((await ada.finish(logOf(keys))).ranking).toMatchObject({ isBestTime: false });
});

test('a result that is sent again gets its first answer and counts once, on any process and weeks later', async () => {
  const world = await startArcadeWorld();
  const twin = await world.overlap();
  const [ada, bo] = [world.join('Ada'), world.join('Bo')];
  const page = await world.visit(ada);
  const request = { ...FIRST, log: logOf(run(5, 30)), ticket: await page.ticket() };
  const twinOrigin = await listen(() => twin);
  const [first, racing] = await Promise.all([
    page.call(ROUTES.results, request),
    ask(twinOrigin, ROUTES.results, page.signedIn.session, request),
  ]);
  expect(first.ranking).toMatchObject({ isBestTime: true, timeRank: 1 });
  expect(racing).toEqual(first);
  await (await world.visit(bo)).finish(logOf(run(6)));
  const scores = await world.rows('scores');

  await atTime(Date.now() + 20 * DAY_MS, async () => {
    expect((await page.call(ROUTES.results, request)).cause).toBe('signed-out');
    const later = await world.visit(ada, twinOrigin);
    expect(await later.call(ROUTES.results, request)).toEqual(first);
    expect((await later.call(ROUTES.results, { ...request, log: logOf(run(7)) })).cause).toBe('spent-ticket');
  });
  expect(await world.rows('scores')).toEqual(scores);
});

test('with assist, no ticket or a very old one, a level is finished and does not rank', async () => {
  const world = await startArcadeWorld();
  const page = await world.visit(world.join('Ada'));
  const log = logOf(run(5));
  const answers = [
    await page.finish(logOf(run(5), FIRST, { isAssisted: true })),
    await page.call(ROUTES.results, { ...FIRST, log }),
    await page.call(ROUTES.results, { ...FIRST, log, ticket: await page.ticket(FIRST, 31 * DAY_MS) }),
  ];
  expect(answers.map(({ status, ranking }) => [status, ranking])).toEqual(Array(3).fill([200, undefined]));
  expect(await page.progress()).toEqual({ [FIRST.levelId]: { hasSecret: false } });
  expect(await world.rows('scores')).toEqual([]);
});

test('a flood of results is turned away, and others still get through', async () => {
  const world = await startArcadeWorld();
  const page = await world.visit(world.join('Ada'));
  const answers = await Promise.all(Array.from({ length: 40 }, () => page.call(ROUTES.results, '{')));
  expect(answers.filter(({ status }) => status === 429).length).toBeGreaterThan(10);
  expect((await (await world.visit(world.join('Bo'))).finish(logOf(run(5)))).status).toBe(200);
});

test('ghosts are one’s own best and the next better time, and retire when the level changes', async () => {
  const world = await startArcadeWorld({ sweepMs: 5 });
  const [ada, bo, cy] = await Promise.all(['Ada', 'Bo', 'Cy'].map((name) => world.visit(world.join(name))));
  const logs = [run(5), run(6, 10), run(7, 20)].map((keys) => logOf(keys));
  await ada.finish(logs[0]);
  await bo.finish(logs[1]);
  expect(await cy.ghosts()).toMatchObject([{ kind: 'rival', name: 'Bo' }]);
  await cy.finish(logs[2]);
  await cy.finish(logOf(run(8, 40)));
  expect(await cy.ghosts()).toMatchObject([
    { kind: 'own', log: logs[2] },
    { kind: 'rival', log: logs[1] },
  ]);
  expect(await ada.ghosts()).toMatchObject([{ kind: 'own' }]);

  // Only the result that made no ghost expires.
  await atTime(Date.now() + 31 * DAY_MS, () =>
    eventually(() => world.rows('arcade_results')).toHaveLength(3),
  );

  const longer = gameWith(2);
  await world.restart({ campaigns: [longer] });
  expect(await cy.ghosts()).toEqual([]);
  expect((await ada.finish(logs[0])).cause).toBe('outdated');
  const slower = await ada.finish(logOf(run(5, 0, FIRST, longer), FIRST, {}, longer));
  expect(slower.ranking).toMatchObject({ isBestTime: false, timeRank: 1 });
  expect(await ada.ghosts()).toMatchObject([{ kind: 'own', ticks: slower.ticks }]);
});
