import { afterEach, expect, test, vi } from 'vitest';
import { LOST, startTiny, TO_BATTLE, tiny } from '../fixtures/tiny.ts';
import { Player } from '../support/player.ts';
import { eventually, startWorld } from '../support/world.ts';

afterEach(() => void vi.useRealTimers());

test('the time is stated in words', async () => {
  const { ada, edit } = await startTiny(TO_BATTLE);
  expect(ada.text).toMatch(/60 seconds.*<t:\d+:R>/);
  await edit({ due_at: Date.now() + 30_000 });
  expect(await ada.press('Inventory')).toMatch(/Your move: (2\d|30) seconds/);
});

test.each(['private', 'archived', 'locked', 'private thread'])(
  'after a long outage, a battle that cannot be redrawn waits for the next click: %s',
  async (where) => {
    vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true });
    const world = await startWorld({ campaigns: [tiny] });
    const thread = world.discord.addChannel(world.server, 'side', 'thread');
    const ada = new Player(world.discord, { user: world.discord.addUser('Ada'), channel: thread });
    await ada.command('play', { private: where === 'private' });
    await ada.press(...TO_BATTLE);
    if (where !== 'private') world.discord.setThreadState(thread, where.replace(' thread', ''));
    await world.restart({}, async () => vi.setSystemTime(Date.now() + 16 * 60_000));
    const dueAt = async () =>
      (await world.app.db.selectFrom('runs').select('due_at').executeTakeFirstOrThrow()).due_at;
    await eventually(dueAt).toBeNull();

    vi.setSystemTime(Date.now() + 3_600_000);
    world.discord.setThreadState(thread, 'open');
    expect(await ada.press('Inventory')).toContain('60 seconds');
    expect(await dueAt()).toBeGreaterThan(Date.now());
    expect(await ada.press('Close', 'Punch')).toContain('20/30');
  },
);

test('a turn whose screen Discord refused is shown later, and its clock waits', async () => {
  const { world, ada, row } = await startTiny(TO_BATTLE);
  const allow = world.discord.intercept(() => {
    allow();
    return { status: 400, code: 50035 };
  });
  await ada.press('Punch');
  await eventually(() => ada.text).toMatch(/20\/30[\s\S]*The clock waits for your next click/);
  expect((await row()).due_at).toBeNull();
  expect(await ada.press('Punch')).toMatch(/10\/30[\s\S]*60 seconds/);
});

test.each(['screens', 'interaction_ids', 'events', 'state', 'peaks', 'question'])(
  'a damaged %s column stops nobody else’s clock, nor its owner’s export',
  async (column) => {
    const { world, ada, edit, row } = await startTiny(TO_BATTLE);
    const bo = world.join('Bo');
    await bo.command('play');
    await bo.press(...TO_BATTLE);
    await edit({ [column]: '{"', due_at: 1 });
    await eventually(async () => (await row()).due_at).toBeNull();
    await world.app.db.updateTable('runs').set({ due_at: 2 }).where('due_at', '>', 0).execute();
    await eventually(() => bo.text).toContain(LOST);
    expect(await ada.command('privacy export')).toContain('Your data');
    expect(await ada.command('play')).toContain(column === 'state' ? 'damaged' : LOST);
  },
);
