import { expect, test } from 'vitest';
import { readBundledCampaigns } from '../../src/app/campaign-files.ts';
import { ROUTES } from '../../src/arcade/protocol.ts';
import { timeText } from '../../src/commands/arcade/boards.ts';
import { FEATURES } from '../../src/commands/index.ts';
import { eraseServer, exportPerson } from '../../src/commands/privacy/stored-data.ts';
import { arcadeLevels } from '../../src/game/arcade/content/levels.ts';
import { recordScore } from '../../src/runs/scores.ts';
import { hellsGate } from '../support/campaigns.ts';
import { Manager } from '../support/manager.ts';
import { buttonsOf, componentsOf, messageOf, textOf } from '../support/player.ts';
import { startWorld } from '../support/world.ts';
import { FIRST, gameWith, logOf, run, SECOND } from './fixture.ts';
import { startArcadeWorld } from './support.ts';

/** The keys of a win that takes this many ticks. */
const lasting = (ticks: number, hopAt: number) => run(hopAt, ticks - run(hopAt).length);

async function playedWorld() {
  const world = await startArcadeWorld({ campaigns: [hellsGate, gameWith()] });
  const [ada, bo] = [world.join('Ada'), world.join('Bo')];
  const [adaPage, boPage] = [await world.visit(ada), await world.visit(bo)];
  await adaPage.finish(logOf(lasting(600, 5)));
  await boPage.finish(logOf(lasting(195, 6)));
  const { ranking } = await adaPage.finish(logOf(lasting(300, 7), SECOND), SECOND);
  return Object.assign(world, { ada, bo, adaPage, boPage, ranking: ranking as { gameScore: number } });
}

test('ticks read as a time', () => {
  expect([0, 1, 3599, 3600, 4041].map(timeText)).toEqual([
    '0:00.00',
    '0:00.02',
    '0:59.98',
    '1:00.00',
    '1:07.35',
  ]);
});

test('times and scores reach /leaderboard and /profile, apart from the chat boards', async () => {
  const { discord, ada, ranking } = await playedWorld();
  const score = `${ranking.gameScore.toLocaleString('en-US')} points`;
  expect(await ada.command('leaderboard', { campaign: 'pibs' })).toContain('Nobody has scored');
  expect(await ada.command('leaderboard', { board: 'arcade', period: 'week' })).toContain(
    `🥇 Ada · **${score}**`,
  );

  const times = messageOf(await discord.command(ada.seat, 'leaderboard', { board: 'arcade-times' }));
  expect(textOf(times)).toMatch(
    /Bo · \*\*0:03\.25\*\*\n.*Ada · \*\*0:10\.00\*\*\n.*#2\*\* of 2, with 0:10\.00/,
  );
  const select = componentsOf(times).find(({ options }) => options)?.custom_id ?? '';
  const second = messageOf(await discord.click(ada.seat, times, select, ['1']));
  expect(textOf(messageOf(await ada.click('This week', second)))).toContain('🥇 Ada · **0:05.00**');

  const profile = await ada.command('profile');
  expect(profile).toContain(`Arcade score: **${score}**, rank #1`);
  expect(profile).toMatch(/Arcade times: .* \*\*0:10\.00\*\* \(#2\), .* \*\*0:05\.00\*\* \(#1\)/);
});

test('a manager removes a time with its ghost, resets the scores, and switches the game off', async () => {
  const world = await playedWorld();
  const { adaPage, bo } = world;
  const mo = await Manager.open(world);
  await mo.pick('board', `arcade-time pibs ${FIRST.levelId}`);
  expect(await mo.pick('entry', bo.seat.user.id)).toContain('**Bo** (best: 0:03.25)');
  await mo.press('Yes, remove this entry', 'Back to settings');
  expect(await adaPage.ghosts()).toMatchObject([{ kind: 'own' }]);

  await mo.pick('board', 'arcade pibs');
  await mo.press('Reset this board', 'Yes, reset this board', 'Back to settings');
  const afresh = await adaPage.finish(logOf(lasting(900, 8)));
  expect(afresh.ranking).toMatchObject({ gameScore: afresh.score, timeRank: 1 });

  const ticket = await adaPage.ticket();
  await mo.pick('campaigns', 'hells-gate');
  expect((await adaPage.call(ROUTES.tickets, FIRST)).cause).toBe('switched-off');
  expect((await adaPage.call(ROUTES.results, { ...FIRST, ticket, log: logOf(run(9)) })).cause).toBe(
    'switched-off',
  );
  expect((await world.visit(bo)).signedIn.gamesOff).toEqual(['pibs']);
});

test('export and deletion cover all that the arcade stores', async () => {
  const world = await playedWorld();
  const { discord, ada, bo, app } = world;
  const file = JSON.parse(await exportPerson(app.db, FEATURES, bo.seat.user.id));
  expect(file).toMatchObject({
    arcade_progress: [{ level_id: FIRST.levelId }],
    arcade_ghosts: [{ log: logOf(lasting(195, 6)) }],
    arcade_results: [{ level_id: FIRST.levelId }],
  });
  const everything = async () =>
    JSON.stringify(
      await Promise.all(
        (['scores', 'arcade_progress', 'arcade_ghosts', 'arcade_results'] as const).map(world.rows),
      ),
    );
  const question = messageOf(await discord.command(bo.seat, 'privacy delete'));
  await bo.click(buttonsOf(question).find(({ label }) => label?.startsWith('Yes'))?.label ?? '', question);
  expect(await everything()).not.toContain(bo.seat.user.id);
  expect(await everything()).toContain(ada.seat.user.id);
  await eraseServer(app.db, FEATURES, world.server.id);
  expect(await everything()).toBe('[[],[],[],[]]');
});

test('a bot without the arcade offers none of its boards', async () => {
  const world = await startWorld({ campaigns: [gameWith()] });
  const board = await world.discord.command(world.join('Ada').seat, 'leaderboard');
  expect(JSON.stringify(board)).not.toMatch(/arcade/i);
  expect(JSON.stringify(world.discord.commands.find(({ name }) => name === 'leaderboard'))).not.toMatch(
    /arcade/i,
  );
  expect(world.app.arcade).toBeUndefined();
});

test('every board of the bundled games fits on /settings and on one /profile', async () => {
  const campaigns = readBundledCampaigns();
  const world = await startArcadeWorld({ campaigns });
  const mo = await Manager.open(world);
  const keys = mo.optionsOf('board').filter((key) => key.startsWith('arcade-time '));
  expect(keys).toHaveLength(campaigns.flatMap(arcadeLevels).length);
  const score = { holderId: mo.seat.user.id, score: -4041, turns: 0, achievedAt: 1 };
  for (const board of keys)
    await recordScore(world.app.db, { serverId: world.server.id, board, period: 'all' }, score);
  expect((await mo.command('profile')).match(/1:07\.35/g)).toHaveLength(keys.length);
});
