import { expect, test } from 'vitest';
import { DAY_MS } from '../../../src/runs/calendar.ts';
import { TO_BATTLE } from '../../fixtures/tiny.ts';
import { finish, lastRunOf, playDaily, setTime, skip, startOnMonday } from '../../support/descents.ts';
import { Manager } from '../../support/manager.ts';
import { type Player, textOf } from '../../support/player.ts';
import { rowsByTable } from '../../support/tables.ts';
import { eventually } from '../../support/world.ts';

const league = (player: Player) => player.command('leaderboard', { board: 'league' });

test('the best five days add up, and Monday names the winner although nobody played on Sunday', async () => {
  const world = await startOnMonday();
  const [ada, bo] = [world.join('Ada'), world.join('Bo')];
  const mo = await Manager.open(world);
  await mo.pick('announce', world.channel.id);
  await playDaily(world, bo, 900);
  const scores: number[] = [];
  for (const bonus of [300, 0, 500, 100, 400, 200]) {
    scores.push(await playDaily(world, ada, bonus));
    skip(DAY_MS);
  }
  const total = (scores.reduce((sum, score) => sum + score) - Math.min(...scores)).toLocaleString('en-US');
  expect(ada.text).toContain(`League: **#1** with ${total} points`);
  expect(await league(bo)).toMatch(new RegExp(`week of 2031-03-03[^]*Ada · \\*\\*${total}\\*\\*.*\n.*Bo`));
  expect(await ada.command('profile')).not.toContain('League champion');

  setTime('2031-03-10T00:00:01Z');
  const crownings = () =>
    world.discord
      .messages(bo.seat)
      .map(textOf)
      .filter((text) => text.includes('wins the league'));
  await eventually(crownings).toEqual([
    expect.stringContaining('Ada wins the league for the week of 2031-03-03'),
  ]);
  await eventually(() => ada.command('profile')).toMatch(/League champion[\s\S]*Full Week, Crowned/);
  expect(await league(bo)).toContain('Nobody has scored');
});

test('a title needs no announcement, and neither late points nor an absent bot change who has it', async () => {
  const world = await startOnMonday();
  const [ada, bo] = [world.join('Ada'), world.join('Bo')];
  setTime('2031-03-09T23:50Z');
  await playDaily(world, ada);
  await bo.command('daily');
  await world.restart({}, async () => setTime('2031-03-25T12:00Z'));
  await finish(world, bo, 900);
  expect(bo.text).toContain('league closed');
  await eventually(() => ada.command('profile')).toContain('of the week of 2031-03-03 (1 title)');
  expect(await bo.command('profile')).not.toContain('League champion');
  expect(await league(bo)).toContain('Nobody has scored');
});

test('removing a daily entry takes its league points and titles, and a reset leaves titles', async () => {
  const world = await startOnMonday();
  const [ada, bo] = [world.join('Ada'), world.join('Bo')];
  for (const winner of [ada, bo]) {
    await playDaily(world, winner);
    skip(7 * DAY_MS);
    await eventually(() => winner.command('profile')).toContain('League champion');
  }
  for (const player of [ada, bo]) await playDaily(world, player);
  const mo = await Manager.open(world);
  await mo.pick('board', 'daily');
  expect(await mo.pick('entry', ada.seat.user.id)).toContain('leave the league as well');
  await mo.press('Yes, remove this entry');
  expect(await league(bo)).toMatch(/🥇 Bo[^\n]*\nYour rank: \*\*#1\*\* of 1/);
  expect(await ada.command('profile')).not.toContain('League champion');
  await mo.press('Reset this board', 'Yes, reset this board');
  expect(await league(bo)).toContain('Nobody has scored');
  expect(await bo.command('profile')).toContain('League champion');
});

test('practice follows the day’s try on fresh seeds, and touches no board, streak or achievement', async () => {
  const world = await startOnMonday();
  const ada = world.join('Ada');
  await ada.command('daily');
  expect(ada.labels).not.toContain('Practice');
  await finish(world, ada);
  const seeds = [(await lastRunOf(world, ada)).state.seed];
  const earned = async () => {
    const { scores, feats } = await rowsByTable(world.app.db);
    return { scores, feats };
  };
  const before = await earned();
  for (const label of ['Practice', 'Practice again']) {
    expect(await ada.press(label)).toContain('practice, unranked');
    expect(ada.screen.flags & 64).toBe(64);
    seeds.push((await lastRunOf(world, ada)).state.seed);
    await finish(world, ada, 900);
    skip(DAY_MS);
  }
  expect(new Set(seeds).size).toBe(3);
  expect(await earned()).toEqual(before);

  await ada.press('Practice again', ...TO_BATTLE);
  expect(await ada.command('help')).toContain('This is practice');
  expect(await ada.command('daily')).toContain('Really leave this fight?');
  expect(await ada.press('Yes, leave this fight')).not.toContain('unranked');
});
