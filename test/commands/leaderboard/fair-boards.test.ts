import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { findBundledCampaign } from '../../../src/app/campaign-files.ts';
import { start } from '../../../src/game/engine.ts';
import { encodeSave } from '../../../src/game/save/format.ts';
import { walkthrough } from '../../../src/game/solve/walkthrough.ts';
import { startTiny, TO_THE_END, tiny } from '../../fixtures/tiny.ts';
import { Manager } from '../../support/manager.ts';
import { startParty } from '../../support/party.ts';
import { buttonsOf, isPrivate, messageOf, textOf } from '../../support/player.ts';
import { rowsByTable } from '../../support/tables.ts';
import { eventually, startWorld } from '../../support/world.ts';

const daily = findBundledCampaign('daily');
const setTime = (time: string) => vi.setSystemTime(Date.parse(time));
const finishedDaily = walkthrough(daily, start(daily, 1)).at(-1).state;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true });
  setTime('2031-03-03T12:00Z');
});
afterEach(() => void vi.useRealTimers());

async function startDaily() {
  const world = await startWorld({ campaigns: [tiny, daily] });
  const ada = world.join('Ada');
  await ada.command('daily');
  const finish = async () => {
    await world.app.db
      .updateTable('runs')
      .set({ state: encodeSave(finishedDaily), due_at: null })
      .execute();
    return ada.command('daily');
  };
  /** Takes a relic, then a door. */
  const score = async () => {
    await ada.press(ada.labels[0]);
    await ada.press(ada.labels.findLast((label) => ['Left', 'Forward', 'Right'].includes(label)));
    expect(ada.text).not.toContain('Score **0**');
  };
  return { world, ada, finish, score };
}

test('a daily try after a deletion is unranked, and its hash goes when the day ends', async () => {
  const { world, ada, score } = await startDaily();
  await ada.click(
    'Yes, delete everything',
    messageOf(await world.discord.command(ada.seat, 'privacy delete')),
  );
  const tables = await rowsByTable(world.app.db);
  expect(tables.daily_tries).toHaveLength(1);
  expect(JSON.stringify(tables)).not.toContain(ada.seat.user.id);

  expect(await ada.command('daily')).toContain('second try, unranked');
  await score();
  expect(await ada.command('leaderboard', { board: 'daily' })).toContain('Nobody has scored');
  expect(await world.join('Bo').command('daily')).not.toContain('unranked');
  setTime('2031-03-04T00:00:01Z');
  await eventually(async () => (await rowsByTable(world.app.db)).daily_tries).toEqual([]);
  expect(await ada.command('daily')).not.toContain('unranked');
});

test('a result is posted once, and a post that failed can be tried again', async () => {
  const { world, ada, finish } = await startDaily();
  await finish();
  const screen = ada.screen;
  const allow = world.discord.intercept(({ method }) => {
    if (method !== 'POST') return undefined;
    allow();
    return { status: 400, code: 50035 };
  });
  expect(isPrivate(await ada.click('Post my result', screen))).toBe(true);
  const answers = await Promise.all([1, 2].map(() => ada.click('Post my result', screen)));
  expect(answers.map(isPrivate).sort()).toEqual([false, true]);
  expect(world.discord.messages(world.join('Bo').seat)).toHaveLength(1);
  expect(ada.labels).not.toContain('Post my result');
});

test('/help and /leaderboard follow the daily run, which says when it is yesterday’s', async () => {
  setTime('2031-03-03T23:58Z');
  const { world, ada, finish, score } = await startDaily();
  expect(await ada.command('help')).toContain(daily.about.title);
  await score();
  expect(await world.join('Bo').command('leaderboard')).toContain('Ada');
  setTime('2031-03-04T00:00:05Z');
  expect(await world.join('Cy').command('leaderboard')).toMatch(/2031-03-03[\s\S]*Ada/);
  expect(await ada.command('daily')).toContain('This is the run of 2031-03-03');
  const old = ada.screen;
  await finish();
  const help = buttonsOf(old).find(({ label }) => label === 'Help').custom_id;
  const ending = ada.read(await world.discord.click(ada.seat, old, help.replace('help', 'look')));
  expect(ending).toContain('Today’s descent is open');
  expect(ending).not.toContain('<t:');
});

test.each([
  ['finished then', true, undefined],
  ['left unfinished', false, 5],
])('a slot from six weeks ago, %s, brings this week only its new points', async (_, wasFinished, points) => {
  const { ada } = await startTiny(TO_THE_END.slice(0, -1));
  await ada.command('save');
  if (wasFinished) await ada.press('Forward', 'Play again');
  else await ada.press('Saves', 'New game', 'Yes, start a new game');
  setTime('2031-04-15T12:00Z');
  await ada.command('load');
  expect(await ada.press('Forward')).toContain('Final score: 120');
  for (const period of ['week', 'month']) {
    const board = await ada.command('leaderboard', { period });
    expect(board).toContain(points ? `Ada · **${points}**` : 'Nobody has scored');
  }
  expect(await ada.command('leaderboard', { period: 'all' })).toContain('Ada · **120**');
});

test('points that were lost and earned again do not count for a new week', async () => {
  const { ada } = await startTiny(['Forward']);
  await ada.command('save');
  await ada.press('Open chest');
  setTime('2031-03-10T12:00Z');
  await ada.command('load');
  await ada.press('Yes, load slot 1', 'Open chest');
  expect(await ada.command('leaderboard', { period: 'week' })).toContain('Nobody has scored');
  await ada.press('Forward');
  expect(await ada.command('leaderboard', { period: 'week' })).toContain('Ada · **5**');
  expect(await ada.command('leaderboard', { period: 'month' })).toContain('Ada · **45**');
});

test('a run that an earlier release stored keeps adding to this week’s row', async () => {
  const { ada, edit } = await startTiny(['Forward']);
  await edit({ peaks: null });
  await ada.press('Open chest');
  expect(await ada.command('leaderboard', { period: 'week' })).toContain('Ada · **40**');
});

test('a party’s score names those who played that attempt, and nobody who only joined', async () => {
  const { world, members, founder, all, press } = await startParty(2);
  const [tourist, finisher, heir] = ['Tourist', 'Finisher', 'Heir'].map((name) => world.join(name));
  const board = (asker = founder) => asker.command('leaderboard', { board: 'party' });
  await all(...TO_THE_END.slice(0, -1));
  await press(tourist, 'Join');
  await press(tourist, 'Leave party');
  await press(finisher, 'Join');
  await press(finisher, 'Forward');
  expect(await press(founder, 'Forward')).toContain('Final score');
  expect(await board()).toContain('🥇 A\\_A, B\\_B · **120**');
  for (const latecomer of [tourist, finisher]) expect(await board(latecomer)).toContain('no ranked score');

  await all('Play again');
  for (const member of [...members, finisher]) await press(member, 'Leave party');
  await press(heir, 'Join');
  await press(heir, 'Forward');
  expect(await board(heir)).toMatch(/🥇 A\\_A, B\\_B · \*\*120[\s\S]*no ranked score/);
  for (const label of ['Open chest', ...TO_THE_END.slice(1)]) await press(heir, label);
  expect(await board(heir)).toMatch(/🥇 Heir · \*\*150[\s\S]*Your rank/);
});

test('a member whose votes always come just too late is credited too', async () => {
  const { members, founder, shared } = await startParty(3);
  for (const label of TO_THE_END) {
    const screen = shared();
    for (const member of members) await member.click(label, screen);
  }
  expect(await founder.command('leaderboard', { board: 'party' })).toContain('A\\_A, B\\_B, C\\_C');
});

test('an achievement and a record are announced once, and a game over never', async () => {
  const achievements = { done: { name: 'Roofer', text: 'Finish.', finished: true } };
  const pibs = findBundledCampaign('pibs');
  const { world, ada } = await startTiny(TO_THE_END.slice(0, -1), { campaigns: [{ ...tiny, achievements }] });
  const news = world.discord.addChannel(world.server, 'news');
  await (await Manager.open(world)).pick('announce', news.id);
  const records = () =>
    world.discord
      .messages({ ...ada.seat, channel: news })
      .filter((post) => textOf(post).includes('finished with'));
  await ada.command('save');
  expect(await ada.press('Forward')).toContain('Roofer');
  await world.restart({ campaigns: [{ ...tiny, achievements }, pibs] });
  await ada.command('load');
  expect(await ada.press('Forward')).not.toContain('Roofer');

  await ada.command('play', { campaign: 'pibs' });
  for (let click = 0; click < 200 && !ada.text.includes('Final score'); click++) {
    const ids = buttonsOf(ada.screen)
      .filter(({ disabled }) => !disabled)
      .map(({ custom_id }) => custom_id.split('|')[4]);
    await ada.choose(ids.includes('right') ? 'right' : ids.includes('wait') ? 'wait' : ids[0]);
  }
  expect(ada.text).toMatch(/Game Over[\s\S]*Your rank on this server/i);
  await world.restart();
  expect(records()).toHaveLength(1);
});

test('a score beyond 32 bits is stored and ranked', async () => {
  const { ada, state, edit } = await startTiny(['Forward']);
  await edit({ state: encodeSave({ ...(await state()), score: 2 ** 32 }) });
  await ada.press('Open chest');
  expect(await ada.command('save')).toContain('4,294,967,326 points');
  expect(await ada.command('leaderboard')).toContain('4,294,967,326');
});
