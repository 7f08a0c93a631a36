import { expect, test } from 'vitest';
import { findBundledCampaign } from '../../../src/app/campaign-files.ts';
import { FEATURES } from '../../../src/commands/index.ts';
import { eraseServer } from '../../../src/commands/privacy/stored-data.ts';
import { view } from '../../../src/game/engine.ts';
import type { Answer } from '../../../src/playground/discord/local-discord.ts';
import { DAY_MS } from '../../../src/runs/calendar.ts';
import { TO_BATTLE, tiny } from '../../fixtures/tiny.ts';
import { finish, lastRunOf, playDaily, skip, startOnMonday } from '../../support/descents.ts';
import { beat, challenge, challengeAnswer, DuelPost } from '../../support/duels.ts';
import { Manager } from '../../support/manager.ts';
import { buttonsOf, componentsOf, isPrivate, messageOf, Player, textOf } from '../../support/player.ts';
import { rowsByTable, tablesHolding } from '../../support/tables.ts';
import { eventually, type World } from '../../support/world.ts';

async function start(overrides = {}) {
  const world = await startOnMonday(overrides);
  const [ada, bo, cy] = ['Ada', 'Bodkin', 'Cy'].map((name) => world.join(name));
  return { world, ada, bo, cy };
}

const board = (player: Player) => player.command('leaderboard', { board: 'duel' });

/** When a message was last redrawn is no part of a duel. */
async function storedDuels({ app }: World) {
  const { duels, duellists } = await rowsByTable(app.db);
  return [duels.map((row) => ({ ...JSON.parse(row), redraw_at: 0, screens: '' })), duellists];
}

async function expectRefusal(world: World, act: () => Promise<Answer>, reason: string) {
  const before = await storedDuels(world);
  const answer = await act();
  expect(textOf(messageOf(answer))).toContain(reason);
  expect([isPrivate(answer), messageOf(answer).pings]).toEqual([true, []]);
  expect(await storedDuels(world)).toEqual(before);
}

test('two members play one descent in private, over a restart, and the message ends with both paths', async () => {
  const daily = findBundledCampaign('daily');
  const { world, ada, bo, cy } = await start({ campaigns: [tiny, daily] });
  const post = await challenge(ada, bo);
  expect(post.message.pings).toEqual([bo.seat.user.id]);
  expect(await post.enter(bo, 'Accept')).toContain('Duel with **Ada**');
  const { seed } = (await lastRunOf(world, bo)).state;
  const score = await finish(world, bo, 0, daily);
  await eventually(() => post.text).toContain('**Bodkin** has finished');
  const { recap } = view(daily, (await lastRunOf(world, bo)).state);
  expect(world.discord.messages(cy.seat).map(({ id }) => id)).toEqual([post.id]);
  for (const secret of [score.toLocaleString('en-US'), recap]) expect(post.text).not.toContain(secret);
  expect(await ada.command('profile', { user: bo.seat.user.id })).not.toMatch(/🏅|rank #/);

  await post.enter(ada);
  expect((await lastRunOf(world, ada)).state.seed).toBe(seed);
  await world.restart({}, async () => skip(DAY_MS / 2));
  const better = await finish(world, ada, 40, daily);
  await eventually(() => post.text).toContain(`**Ada** wins by ${better - score} points`);
  expect(post.text).toContain(`${recap} · **Bodkin** · ${score.toLocaleString('en-US')} points`);
  expect(ada.text).toContain('**Ada** wins by');
  expect(await board(cy)).toContain('🥇 Ada · **1**');
  expect(await ada.command('profile')).toMatch(/streak: \*\*0 days[\s\S]*Duel champion[\s\S]*Last Word/);
  const pinging = world.requests.filter(({ body }) => JSON.stringify(body ?? '').includes('"users":['));
  expect(pinging).toHaveLength(1);

  const rematch = new DuelPost(bo, await bo.click('Rematch', post.message));
  expect(rematch.message.pings).toEqual([ada.seat.user.id]);
  await rematch.enter(ada, 'Accept');
  expect((await lastRunOf(world, ada)).state.seed).not.toBe(seed);
  expect(world.logs).toEqual([]);
});

test('each bad challenge or answer gets a private note, and changes nothing', async () => {
  const { world, ada, bo, cy } = await start();
  const { discord } = world;
  const post = await challenge(ada, bo);
  await expectRefusal(world, () => challengeAnswer(ada, ada), 'cannot challenge yourself');
  await expectRefusal(world, () => challengeAnswer(ada, discord.applicationId), 'A bot cannot');
  await expectRefusal(world, () => challengeAnswer(ada, bo), 'open already');
  await expectRefusal(world, () => challengeAnswer(bo, ada), 'open already');
  const alone = new Player(discord, { user: ada.seat.user, channel: discord.directChannel(ada.seat.user) });
  await expectRefusal(world, () => challengeAnswer(alone, bo), 'in a server or a group');
  for (const label of ['Accept', 'Decline'])
    await expectRefusal(world, () => cy.click(label, post.message), 'two other members');
  await expectRefusal(world, () => ada.click('Accept', post.message), 'Only **Bodkin**');

  const answers = await Promise.all([1, 2].map(() => bo.click('Accept', post.message)));
  expect(answers.filter(isPrivate).map(messageOf).map(textOf)).toEqual([
    expect.stringContaining('accepted already'),
  ]);
  await expectRefusal(world, () => cy.click('Play my descent', post.message), 'two other members');

  const others = [1, 2, 3, 4].map((n) => world.join(`Other ${n}`));
  for (const other of others) await challenge(ada, other);
  await expectRefusal(world, () => challengeAnswer(ada, cy), '5 challenges open');
  for (const from of [bo, ...others]) await challenge(from, cy);
  await expectRefusal(world, () => challengeAnswer(world.join('Di'), cy), '5 challenges to answer');
  discord.leave(cy.seat.user, world.server);
  await expectRefusal(world, () => challengeAnswer(ada, cy), 'not in this server');
});

test('two challenges at once make one duel, which either member can call off', async () => {
  const { ada, bo } = await start();
  const answers = await Promise.all([challengeAnswer(ada, bo), challengeAnswer(ada, bo)]);
  expect(answers.map(isPrivate).sort()).toEqual([false, true]);
  const post = new DuelPost(ada, answers.find((answer) => !isPrivate(answer)) as Answer);
  expect(bo.read(await bo.click('Decline', post.message))).toContain('**Bodkin** declined');

  const again = await challenge(ada, bo);
  await ada.click('Withdraw from Bodkin', messageOf(await ada.discord.command(ada.seat, 'duel', {})));
  await eventually(() => again.text).toContain('**Ada** withdrew');
});

test('a member turns challenges off, and a manager duels, though one under way can be finished', async () => {
  const { world, ada, bo, cy } = await start();
  const own = messageOf(await world.discord.command(bo.seat, 'duel', {}));
  const off = messageOf(await bo.click('Turn challenges off', own));
  await expectRefusal(world, () => challengeAnswer(ada, bo), 'turned challenges off');
  await bo.click('Turn challenges on', off);
  const [begun, waiting] = [await challenge(ada, bo), await challenge(ada, cy)];
  await begun.enter(bo, 'Accept');
  await finish(world, bo);

  const mo = await Manager.open(world);
  await mo.press('Duels: on');
  await expectRefusal(world, () => challengeAnswer(bo, cy), 'switched off');
  await expectRefusal(world, () => cy.click('Accept', waiting.message), 'switched off');
  await begun.enter(ada);
  await finish(world, ada, 1);
  expect(await board(cy)).toContain('Ada');
  await mo.pick('board', 'duel daily');
  await mo.press('Reset this board', 'Yes, reset this board');
  expect(await board(cy)).toContain('Nobody has scored');
});

test('after 24 hours an unplayed duel lapses, and an abandoned descent counts as far as it got', async () => {
  const { world, ada, bo, cy } = await start();
  const unanswered = await challenge(bo, cy);
  const [unplayed, abandoned] = [await challenge(ada, bo), await challenge(ada, cy)];
  await unplayed.enter(bo, 'Accept');
  await abandoned.enter(cy, 'Accept');
  await cy.do('forward');
  for (const post of [unplayed, abandoned]) {
    await post.enter(ada);
    await finish(world, ada);
  }
  await world.restart({}, async () => skip(DAY_MS));
  for (const post of [unanswered, unplayed]) await eventually(() => post.text).toContain('lapsed');
  await eventually(() => abandoned.text).toMatch(/Unfinished · \*\*Cy\*\*[\s\S]*\*\*Ada\*\* wins/);
  expect(await bo.command('profile')).not.toContain('En Garde');

  expect(await cy.do('look')).toContain('no longer counts');
  await finish(world, cy, 5000);
  expect(cy.text).toContain('**Ada** wins');
  expect(await board(cy)).toMatch(/Ada · \*\*1\*\*[\s\S]*no ranked score/);

  skip(31 * DAY_MS);
  await eventually(() => tablesHolding(world, bo.seat.user.id)).toEqual(['players']);
  await expectRefusal(world, () => ada.click('Rematch', abandoned.message), 'no longer here');
});

test('neither a willing friend nor fresh accounts can farm the board', async () => {
  const { world, ada, bo, cy } = await start();
  for (let day = 0; day < 3; day++) {
    await playDaily(world, bo);
    skip(DAY_MS);
  }
  expect((await beat(world, ada, cy)).text).toContain('a point on the duel board');
  expect((await beat(world, ada, world.join('Alt'))).text).toContain('honour alone');
  expect((await beat(world, ada, bo)).text).toContain('a point on the duel board');
  expect((await beat(world, ada, bo)).text).toContain('honour alone');
  expect((await beat(world, bo, ada)).text).toContain('honour alone');
  await bo.click(
    'Yes, delete everything',
    messageOf(await world.discord.command(bo.seat, 'privacy delete', {})),
  );
  expect((await beat(world, ada, bo)).text).toContain('honour alone');
  expect(await board(ada)).toContain('Ada · **2**');
  skip(7 * DAY_MS);
  await beat(world, ada, cy);
  expect(await board(ada)).toContain('Ada · **3**');
});

test('a duellist who deletes their data leaves nothing behind, and the other is told in private', async () => {
  const { world, ada, bo } = await start();
  const post = await challenge(ada, bo);
  await post.enter(bo, 'Accept');
  await bo.do('forward');
  await post.enter(ada);
  await bo.click(
    'Yes, delete everything',
    messageOf(await world.discord.command(bo.seat, 'privacy delete', {})),
  );
  await eventually(() => post.text).toContain('deleted their data');
  expect(post.text).not.toContain('Bodkin');
  expect(await tablesHolding(world, bo.seat.user.id, 'Bodkin')).toEqual([]);
  expect(await ada.do('forward')).toContain('deleted their data');
  await finish(world, ada);
  expect(await board(ada)).toContain('Nobody has scored');
});

test('the export holds a member’s own side of a duel, and a server’s duels and leagues expire with it', async () => {
  const { world, ada, bo } = await start();
  const post = await challenge(ada, bo);
  await post.enter(bo, 'Accept');
  const score = await finish(world, bo, 987_000);
  await ada.click('Turn challenges off', messageOf(await world.discord.command(ada.seat, 'duel', {})));
  const answer = messageOf(await world.discord.command(ada.seat, 'privacy export', {}));
  const [{ url }] = componentsOf(answer).flatMap(({ file }) => file ?? []);
  const text = await (await fetch(url)).text();
  expect(JSON.parse(text)).toMatchObject({
    duels: [{ name: 'Ada', status: 'accepted', progress: 'unplayed' }],
    takes_challenges: false,
  });
  const secrets = [`: ${score}`, 'Bodkin', bo.seat.user.id, 'seed', '"token"'];
  expect(secrets.filter((word) => text.includes(word))).toEqual([]);

  await playDaily(world, bo);
  expect(await tablesHolding(world, world.server.id)).toEqual(
    expect.arrayContaining(['duels', 'open_leagues']),
  );
  await eraseServer(world.app.db, FEATURES, world.server.id);
  expect(await tablesHolding(world, world.server.id, bo.seat.user.id)).toEqual([]);
});

test('commands follow the duel, cannot restart it, and ask before its fight is left', async () => {
  const { world, ada, bo, cy } = await start();
  const [first, second] = [await challenge(ada, bo), await challenge(cy, bo)];
  await first.enter(bo, 'Accept');
  expect(await bo.command('help')).toContain('This is a duel');
  expect(await bo.command('save')).toContain('no slots');
  await bo.press(...TO_BATTLE);
  const { state } = await lastRunOf(world, bo);
  expect(await bo.do('new game')).toContain('cannot be started over');
  for (const name of ['play', 'daily']) expect(await bo.command(name)).toContain('Really leave this fight?');
  expect(await first.enter(bo)).toContain('Your move');
  expect((await lastRunOf(world, bo)).state).toEqual(state);
  expect(await second.enter(bo, 'Accept')).toContain('Really leave this fight?');
  expect(await bo.press('Yes, leave this fight')).toContain('Duel with **Cy**');
  expect(world.discord.messages(ada.seat).map(({ id }) => id)).toEqual([first.id, second.id]);
});

test('without the bot, tokens alone carry a duel, and a click brings an old message up to date', async () => {
  const world = await startOnMonday();
  const { discord, requests } = world;
  const channel = discord.addChannel(discord.addServerWithoutBot('The Wilds'), 'trail');
  const [ada, bo] = ['Ada', 'Bodkin'].map(
    (name) => new Player(discord, { user: discord.addUser(name), channel }),
  );
  for (const { seat } of [ada, bo]) discord.installFor(seat.user);
  const post = await challenge(ada, bo);
  skip(DAY_MS / 2);
  await post.enter(bo, 'Accept');
  await finish(world, bo);
  await eventually(() => post.text).toContain('**Bodkin** has finished');
  await post.enter(ada);
  skip(20 * 60_000);
  await finish(world, ada);
  expect(ada.text).toContain('It is a draw');
  expect(bo.read(await bo.click('Refresh', post.message))).toContain('It is a draw');
  expect(buttonsOf(post.message).map(({ label }) => label)).toEqual(['Rematch']);
  expect(requests.filter(({ status, path }) => status >= 400 || path.startsWith('/channels/'))).toEqual([]);
});
