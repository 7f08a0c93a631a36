import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { LOST, startTiny, TO_BATTLE } from '../fixtures/tiny.ts';
import { holdDatabase } from '../support/faults.ts';
import { slowNextCommit } from '../support/slow-commit.ts';
import { eventually } from '../support/world.ts';

const TURN_MS = 60_000;
/** Longer than the bot trusts a gateway that has said nothing. */
const QUIET_MS = 1100;

test('a quiet gateway that answers a heartbeat lets the timeout fall', async () => {
  const { ada, runOut } = await startTiny(TO_BATTLE);
  await sleep(QUIET_MS);
  await runOut();
  await eventually(() => ada.text).toContain(LOST);
});

test('a gateway that died silently costs no battle', async () => {
  const { world, ada, row, runOut } = await startTiny(TO_BATTLE);
  world.discord.silenceGateway();
  await sleep(QUIET_MS);
  await runOut();
  await eventually(() => world.logs.join()).toContain('gateway is silent');
  const backAt = Date.now();
  world.discord.dropGateway();
  await eventually(async () => (await row()).due_at).toBeGreaterThanOrEqual(backAt + TURN_MS);
  expect(await ada.press('Punch')).toContain('20/30');
});

test('a database that hangs without an error costs no battle', async () => {
  const { world, ada, row, edit } = await startTiny(TO_BATTLE);
  await edit({ due_at: Date.now() + 3000 });
  const release = await holdDatabase(world);
  await sleep(3300);
  const backAt = Date.now();
  await release();
  await eventually(async () => (await row()).due_at).toBeGreaterThanOrEqual(backAt + TURN_MS);
  expect(await ada.press('Punch')).toContain('20/30');
});

test('a timeout that waited its turn through an absence does not fall', async () => {
  const { world, ada, state, runOut } = await startTiny(TO_BATTLE);
  const storing = slowNextCommit(world, 1500);
  const click = ada.click('Inventory');
  await storing;
  await runOut();
  await sleep(200);
  world.discord.holdGateway(true);
  world.discord.dropGateway();
  await click;
  await sleep(200);
  expect((await state()).attemptCosts.defeats).toBe(0);
  world.discord.holdGateway(false);
  await eventually(() => world.app.bot.isConnected).toBe(true);
});

test.each([false, true])(
  'a timeout whose edit failed is shown later (after a restart: %s)',
  async (restarts) => {
    const { world, ada, row, edit, state, runOut } = await startTiny(TO_BATTLE);
    const allow = world.discord.intercept(({ method }) => (method === 'PATCH' ? { status: 503 } : undefined));
    await runOut();
    await eventually(() => world.logs.join()).toContain('could not be changed');
    if (restarts) await world.restart();
    expect(ada.text).not.toContain(LOST);
    expect((await row()).redraw_at).not.toBeNull();
    allow();
    await edit({ redraw_at: 1 });
    await eventually(() => ada.text).toContain(LOST);
    await eventually(async () => (await row()).redraw_at).toBeNull();
    expect((await state()).attemptCosts.defeats).toBe(1);
  },
);

test('an edit that Discord refuses is not tried again', async () => {
  const { world, row, runOut } = await startTiny(TO_BATTLE);
  world.discord.intercept(({ method }) => (method === 'PATCH' ? { status: 403, code: 50013 } : undefined));
  await runOut();
  await eventually(() => world.logs.join()).toContain('could not be changed');
  await eventually(async () => (await row()).redraw_at).toBeNull();
  expect(world.requests.filter(({ method }) => method === 'PATCH')).toHaveLength(1);
});

test('a move that Discord said had failed is not played when a resume replays it', async () => {
  const { world, ada, state } = await startTiny(TO_BATTLE);
  const { turns } = (await state()).attemptCosts;
  world.discord.holdGateway(true);
  world.discord.dropGateway();
  expect((await world.discord.command(ada.seat, 'do', { text: 'punch' })).kind).toBe('unanswered');
  world.discord.holdGateway(false);
  await eventually(() => world.app.bot.isConnected).toBe(true);
  expect(await ada.do('punch')).toContain('20/30');
  expect((await state()).attemptCosts.turns).toBe(turns + 1);
});

test('a reply whose confirmation was lost still takes the old screen away', async () => {
  const { world, ada } = await startTiny(TO_BATTLE);
  const allow = world.discord.intercept(() => {
    allow();
    return { loseAnswer: true };
  });
  await ada.do('punch');
  await eventually(() => world.discord.messages(ada.seat)).toHaveLength(1);
  expect(world.requests.some(({ code }) => code === 40060)).toBe(true);
});

test('a deferral whose confirmation was lost is still followed by the screen', async () => {
  const { world, ada } = await startTiny(TO_BATTLE);
  const release = await holdDatabase(world);
  const allow = world.discord.intercept(() => {
    allow();
    return { loseAnswer: true };
  });
  const pressing = ada.press('Punch');
  await eventually(() => world.requests.some(({ code }) => code === 40060)).toBe(true);
  await release();
  expect(await pressing).toContain('20/30');
});
