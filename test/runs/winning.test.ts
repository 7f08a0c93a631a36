import { expect, test } from 'vitest';
import { start } from '../../src/game/engine.ts';
import { decodeSave } from '../../src/game/save/format.ts';
import { walkthrough } from '../../src/game/solve/walkthrough.ts';
import { hellsGate } from '../support/campaigns.ts';
import { startWorld } from '../support/world.ts';

const RESCUE = 'Congratulations! You have saved the PRINCESS.';

test('a ranked game is won by buttons and their text boxes alone, one request a click', async () => {
  const world = await startWorld();
  const ada = world.join('Ada');
  await ada.command('play');
  const { state } = await world.app.db.selectFrom('runs').select('state').executeTakeFirstOrThrow();
  const rooms = new Set<string | undefined>();
  let clicks = 0;
  world.requests.length = 0;

  for (const { choice, text } of walkthrough(hellsGate, decodeSave(state)) ?? []) {
    if (choice.group === 'bag') await ada.press('Inventory');
    await (text ? ada.fillIn(choice.label, text) : ada.press(choice.label));
    clicks += text || choice.group === 'bag' ? 2 : 1;
    rooms.add(ada.text.match(/Room (\d+)/)?.[1]);
  }

  expect(ada.text).toContain(RESCUE);
  expect(ada.text).toContain('Your rank on this server: **#1**');
  expect(ada.labels).toContain('Play again');
  expect([...rooms].filter(Boolean)).toHaveLength(50);
  await expect.poll(() => world.requests.length).toBe(clicks);
  expect(world.requests.filter(({ status }) => status >= 400)).toEqual([]);
  const score = ada.text.match(/Final score: ([\d,]+)/)?.[1];
  expect(await ada.command('leaderboard')).toContain(`Ada · **${score}**`);
  expect(await ada.press('Play again')).toContain('Welcome to the Default.');
  expect(ada.text).toContain(`High score ${score}`);
  expect(world.logs).toEqual([]);
});

test('a chosen seed is won by /do alone, leaves one message and does not rank', async () => {
  const world = await startWorld();
  const ada = world.join('Ada');
  await ada.command('play', { campaign: 'hells-gate', seed: 7 });

  for (const { typed } of walkthrough(hellsGate, start(hellsGate, 7)) ?? []) await ada.do(typed);

  expect(ada.text).toContain(RESCUE);
  expect(ada.text).toContain('Unranked');
  await expect.poll(() => world.discord.messages(ada.seat)).toHaveLength(1);
  expect(await ada.command('leaderboard')).toContain('Nobody has scored here yet');
  expect(world.logs).toEqual([]);
});
