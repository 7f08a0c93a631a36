import { expect, test } from 'vitest';
import { startTiny } from '../fixtures/tiny.ts';
import { isPrivate, textOf } from '../support/player.ts';
import { eventually, isOnPostgres } from '../support/world.ts';

test('forged ids, stale ids and over-long text get an answer and spend no turn', async () => {
  const { world, ada, row } = await startTiny(['Forward']);
  const { id, progress } = await row().then((run) => ({ id: run.id, progress: run.state }));
  const tails = [
    '0|choose|go:back',
    '1|choose|go:right',
    '1|choose|__proto__',
    '1|save|9',
    '1|load|-1',
    '1|new|easy',
    '0|box',
    'x|look',
  ];
  const forged = ['nonsense', '|||', 'run|gone|1|look', 'start|gone', 'board|gone|1|2'];
  for (const customId of [...forged, ...tails.map((tail) => `run|${id}|${tail}`)]) {
    expect(ada.read(await world.discord.click(ada.seat, ada.screen, customId))).toMatch(/⚠️|out of date/);
  }
  expect(await ada.do('forward '.repeat(700))).toContain('200');
  expect(await row()).toMatchObject({ revision: 1, state: progress });
  expect(world.logs).toEqual([]);
});

test('a box left open while the game moves on plays nothing', async () => {
  const { world, ada, row } = await startTiny();
  const box = await ada.click('Type');
  if (box.kind !== 'modal') throw new Error('No box opened');
  await ada.press('Forward');
  expect(ada.read(await world.discord.submit(ada.seat, box.modal, { text: 'forward' }))).toContain(
    'The Hall',
  );
  expect((await row()).revision).toBe(1);
});

test.skipIf(isOnPostgres)('slow turns defer first, and a private note stays private', async () => {
  const { world, ada } = await startTiny(['Forward']);
  const deferrals = () => world.requests.filter(({ body }) => [5, 6].includes(Object(body).type));
  // The database has one connection, so holding it holds up every turn.
  const { db } = world.app;
  const holding = db.connection().execute(() => eventually(deferrals).toHaveLength(1));
  const clicked = await ada.click('Open chest');
  await holding;
  expect(clicked).toMatchObject({ kind: 'update', deferred: true });

  // A run's turns wait for the screen before them, and by then the reply is expected to be public.
  const allow = world.discord.intercept(() => {
    allow();
    return { delayMs: 2400 };
  });
  await Promise.all([ada.click('Inventory'), world.discord.command(ada.seat, 'save')]);
  await eventually(() => world.discord.messages(ada.seat).map(textOf).join()).toContain('Saved to slot 1');
  expect(world.discord.messages(world.join('Bob').seat).map(textOf).join()).not.toContain('Saved to slot 1');
});

test('a failure inside a turn is told, logged with no token, and leaves the run playable', async () => {
  const { world, ada, row } = await startTiny();
  const before = await row();
  const { schema } = world.app.db;
  await schema.alterTable('scores').renameTo('mislaid').execute();
  const answer = await ada.click('Forward');
  expect([isPrivate(answer), ada.read(answer)]).toEqual([
    true,
    expect.stringContaining('did not go through'),
  ]);
  expect(await row()).toEqual(before);
  expect(JSON.parse(world.logs[0] ?? '')).toMatchObject({
    runId: before.id,
    input: { args: ['go:forward'] },
  });
  await schema.alterTable('mislaid').renameTo('scores').execute();
  expect(await ada.press('Forward')).toContain('The Hall');

  const allow = world.discord.intercept(() => {
    allow();
    return { status: 400, code: 50035 };
  });
  expect(await ada.press('Back')).toContain('Your game is safe');
  const tokens = world.requests.flatMap(({ path }) => path.match(/^\/interactions\/\d+\/([^/]+)/)?.[1] ?? []);
  expect(tokens.length).toBeGreaterThan(3);
  for (const token of [world.discord.botToken, ...tokens]) expect(world.logs.join()).not.toContain(token);
});
