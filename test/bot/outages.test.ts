import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { startTiny, TO_BATTLE } from '../fixtures/tiny.ts';
import { metricsOf } from '../support/faults.ts';
import { isPrivate } from '../support/player.ts';
import { startPostgres } from '../support/postgres.ts';
import { eventually } from '../support/world.ts';

test('under a lock, forty players at once are each told so, and play on when it clears', async () => {
  const { world, ada, row, state } = await startTiny(TO_BATTLE);
  const crowd = Array.from({ length: 40 }, (_, index) => world.join(`Player ${index}`));
  for (const player of crowd) await player.command('play');
  const rival = new Sqlite(world.databaseUrl);
  onTestFinished(() => void rival.close());
  rival.exec('update runs set due_at = 1 where due_at is not null; begin immediate');
  await eventually(() => world.logs.join()).toContain('database is away');

  const newcomers = Array.from({ length: 20 }, (_, index) => world.join(`Newcomer ${index}`));
  const answers = await Promise.all([
    ada.click('Punch'),
    ...crowd.map((player) => player.click('Forward')),
    ...newcomers.map(({ seat }) => world.discord.command(seat, 'play')),
  ]);
  for (const answer of answers) {
    expect(ada.read(answer)).toMatch(/database is locked.*not played.*game is safe/);
    expect(isPrivate(answer)).toBe(true);
  }
  expect(world.logs.length).toBeLessThanOrEqual(3);
  expect(await metricsOf(world)).toContain('gatebound_turn_failures_total{cause="locked"} 61\n');

  rival.exec('rollback');
  expect(await ada.press('Punch')).toContain('20/30');
  expect((await row()).due_at).toBeGreaterThan(Date.now());
  expect((await state()).attemptCosts.defeats).toBe(0);
  for (const player of crowd) expect(await player.press('Forward')).toContain('The Hall');
});

test('a database that cannot grow is named, keeps what it had, and serves again with room', async () => {
  const { world, ada, row } = await startTiny(['Forward']);
  const before = await row();
  await sql`pragma max_page_count = 1`.execute(world.app.db);
  const newcomers = Array.from({ length: 30 }, (_, index) => world.join(`Newcomer ${index}`));
  const notes: string[] = [];
  for (const player of newcomers) notes.push(await player.command('play'));
  const refused = newcomers.filter((_, index) => !notes[index]?.includes('The Porch'));
  expect(refused.length).toBeGreaterThan(5);
  for (const note of notes) expect(note).toMatch(/The Porch|disk is full.*not played.*game is safe/);
  expect(world.logs.length).toBeLessThanOrEqual(3);
  expect(await row()).toEqual(before);

  await sql`pragma max_page_count = 1000000`.execute(world.app.db);
  for (const player of refused) expect(await player.command('play')).toContain('The Porch');
  expect(await ada.press('Back')).toContain('The Porch');
});

test('a PostgreSQL that is down or frozen is named, and costs no battle', async (context) => {
  const postgres = await startPostgres(context);
  const { world, ada, row, edit, state } = await startTiny(TO_BATTLE, { databaseUrl: postgres.url });
  const dueAt = Date.now() + 30_000;
  await edit({ due_at: dueAt });
  await postgres.stop();
  await eventually(() => world.logs.join()).toContain('database is away');
  for (const note of [await ada.press('Punch'), await ada.do('punch')]) {
    expect(note).toMatch(/cannot reach its database.*not played.*game is safe/);
  }
  await postgres.start();
  await eventually(async () => (await row()).due_at).toBeGreaterThan(dueAt);
  expect(await ada.press('Punch')).toContain('20/30');

  await postgres.freeze();
  expect(await ada.press('Punch')).toMatch(/its database.*game is safe/);
  postgres.thaw();
  await eventually(() => ada.command('play')).toContain('20/30');
  expect(await ada.press('Punch')).toContain('10/30');
  expect((await state()).attemptCosts.defeats).toBe(0);
  expect(world.logs.length).toBeLessThanOrEqual(6);
});

test('when Discord refuses the note that a game was saved, the apology does not deny the save', async () => {
  const { world, ada } = await startTiny(['Forward']);
  const allow = world.discord.intercept(() => {
    allow();
    return { status: 400, code: 50035 };
  });
  const apology = await ada.command('save');
  expect(apology).toContain('Discord would not show');
  expect(apology).not.toContain('did not go through');
  expect(await world.app.db.selectFrom('saves').selectAll().execute()).toHaveLength(1);
});
