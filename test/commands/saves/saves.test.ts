import { expect, test } from 'vitest';
import { LOST, startTiny, tiny } from '../../fixtures/tiny.ts';
import { eventually } from '../../support/world.ts';

test('saving waits for room 2, an empty slot says so, and lists show place, score and time', async () => {
  const { world, ada, row } = await startTiny();
  expect(await ada.command('save')).toContain('Not yet');
  await ada.press('Forward');
  expect(await ada.command('load', { slot: 3 })).toContain('Slot 3 is empty');
  expect(await ada.do('save 9')).toContain('1 to 3');
  expect(await ada.command('save', { slot: 2 })).toMatch(/Slot 2: The Hall · \d+ points · <t:\d+:R>/);
  expect(await world.discord.autocomplete(ada.seat, 'load', 'slot', '2')).toMatchObject({
    choices: [{ value: 2, name: expect.stringContaining('The Hall') }],
  });
  expect((await row()).revision).toBe(1);
});

test.each([false, true])(
  'loading gives back no hint, defeat or turn (new game between: %s)',
  async (anew) => {
    const { ada, state, runOut } = await startTiny(['Forward', 'Open chest']);
    await ada.command('save');
    const saved = await state();
    await ada.press('Left', 'Hint', 'Walk away', 'Forward');
    await runOut();
    await eventually(() => ada.text).toContain(LOST);
    await ada.press('Continue');
    const { attemptCosts } = await state();
    expect(attemptCosts).toMatchObject({ defeats: 1, hints: { raven: 1 } });
    if (anew) await ada.press('Saves', 'New game', 'Yes, start a new game', 'Forward');
    await ada.command('load');
    expect(await ada.press('Yes, load slot 1')).toContain('The Hall');
    expect(await state()).toMatchObject({ attemptCosts, score: saved.score - tiny.about.points.defeat });
  },
);

test('a slot keeps its mode and ranking, and loading writes no score', async () => {
  const { world, ada, row, state } = await startTiny(['Forward', 'Open chest'], {}, { mode: 'relaxed' });
  await ada.command('save', { slot: 1 });
  await ada.command('play', { mode: 'classic' });
  await ada.press('Yes, start a new game', 'Forward');
  expect(await ada.command('save', { slot: 1 })).toContain('Really');
  await ada.command('save', { slot: 2 });
  await world.app.db.deleteFrom('scores').execute();
  for (const [slot, style, ranked] of [
    [1, 'relaxed', 0],
    [2, 'classic', 1],
  ] as const) {
    await ada.command('load', { slot });
    expect([(await state()).style, (await row()).ranked]).toEqual([style, ranked]);
  }
  expect(await ada.command('leaderboard')).toContain('Nobody has scored');
});

test.each([
  ['newer release', '{"format":999,"state":{}}'],
  ['damaged', '{"format":1,"sta'],
])('a slot or a run is refused and untouched: %s', async (reason, state) => {
  const { world, ada, row, edit } = await startTiny(['Forward']);
  await ada.command('save', { slot: 1 });
  await ada.command('save', { slot: 2 });
  await world.app.db.updateTable('saves').set({ state }).where('slot', '=', 1).execute();
  expect(await ada.command('load')).toContain(reason);
  await edit({ state });
  expect(await ada.press('Forward')).toContain(reason);
  for (const name of ['play', 'save', 'inventory']) expect(await ada.command(name)).toContain(reason);
  expect((await row()).state).toBe(state);
  const slot = await world.app.db.selectFrom('saves').select('state').where('slot', '=', 1).execute();
  expect(slot).toEqual([{ state }]);
  await ada.command('load', { slot: 2 });
  expect(await ada.press('Yes, load slot 2')).toContain('The Hall');
});

test('a damaged record of the last events does not stop the game', async () => {
  const { ada, edit } = await startTiny(['Forward']);
  await edit({ events: '[{"ty' });
  expect(await ada.command('play')).toContain('The Hall');
});
