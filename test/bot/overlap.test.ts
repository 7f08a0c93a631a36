import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { MOST_IN_FLIGHT } from '../../src/bot/interaction-gate.ts';
import { REFUSE_AFTER_MS } from '../../src/bot/router.ts';
import { decodeSave } from '../../src/game/save/format.ts';
import { startTiny } from '../fixtures/tiny.ts';
import { holdDatabase, metricsOf } from '../support/faults.ts';
import { textOf } from '../support/player.ts';
import { eventually } from '../support/world.ts';

const ALREADY_ACKNOWLEDGED = 40060;

/** An old process, `world.app`, and a new one that is the slower to answer. Both hear every interaction. */
async function startOverlap() {
  const game = await startTiny([], { refuseAfterMs: REFUSE_AFTER_MS });
  const { world, ada } = game;
  const successor = await world.overlap();
  const isNote = (body: unknown) => /restarting|not played/.test(JSON.stringify(body));
  world.discord.intercept(({ body }) => (isNote(body) ? undefined : { delayMs: 150 }));
  const turns = async () => {
    const run = await successor.db.selectFrom('runs').select('state').executeTakeFirstOrThrow();
    return decodeSave(run.state).attemptCosts.turns;
  };
  /** The move is shown, and the old process's note is turned down by Discord. */
  const expectOneMove = async () => {
    expect(await ada.do('forward')).toContain('The Hall');
    const notes = () => world.requests.filter(({ body }) => isNote(body)).map(({ code }) => code);
    await eventually(notes).toEqual([ALREADY_ACKNOWLEDGED]);
    expect(await turns()).toBe(1);
  };
  return { ...game, turns, expectOneMove };
}

test('two processes play each click and command once, and show one screen', async () => {
  const { world, ada, turns } = await startOverlap();
  expect(await ada.press('Forward')).toContain('The Hall');
  expect(await ada.do('back')).toContain('The Porch');
  expect((await ada.click('Type')).kind).toBe('modal');
  expect(await ada.fillIn('Type', 'forward')).toContain('The Hall');
  await world.app.stop();
  expect(await turns()).toBe(3);
  await eventually(() => world.discord.messages(ada.seat).map(textOf)).toEqual([ada.text]);
  expect(world.logs).toEqual([]);
});

test('a process that is stopping leaves the answer to the one that plays', async () => {
  const { world, ada, expectOneMove } = await startOverlap();
  const release = await holdDatabase(world);
  await ada.command('help');
  const stopping = world.app.bot.stop();
  await expectOneMove();
  await release();
  await stopping;
});

test('a process that finds a player too fast leaves the answer to the one that plays', async () => {
  const { world, ada, expectOneMove } = await startOverlap();
  const release = await holdDatabase(world);
  await Promise.all(Array.from({ length: MOST_IN_FLIGHT }, () => ada.command('help')));
  await expectOneMove();
  await release();
  expect(await metricsOf(world)).toContain('gatebound_refusals_total{reason="limit"} 1\n');
});

test('a process whose database fails leaves the answer to the one that plays', async () => {
  const { world, expectOneMove } = await startOverlap();
  await sql`pragma query_only = on`.execute(world.app.db);
  await expectOneMove();
});

test('a process that fails after a deferral does not deny the move', async () => {
  const { world, ada } = await startTiny();
  await sql`pragma query_only = on`.execute(world.app.db);
  const release = await holdDatabase(world);
  const answer = ada.do('forward');
  await eventually(() => world.requests.map(({ body }) => Object(body).type)).toContain(5);
  await release();
  expect(await answer).toMatch(/read-only.*may not have been played.*see where you are/);
});

test('a process on its own still refuses in time', async () => {
  const { world, ada } = await startTiny([], { refuseAfterMs: REFUSE_AFTER_MS });
  await sql`pragma query_only = on`.execute(world.app.db);
  expect(await ada.press('Forward')).toMatch(/read-only.*not played.*try again/);
});

test('two processes found one party between them', async () => {
  const { world, ada } = await startOverlap();
  expect(await ada.command('play', { party: true })).toContain('(1/8)');
  await world.app.bot.stop();
  expect(
    await world.app.db.selectFrom('runs').select('id').where('kind', '=', 'party').execute(),
  ).toHaveLength(1);
});
