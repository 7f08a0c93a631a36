import { expect, test } from 'vitest';
import { plain } from '../../../src/ui/markdown.ts';
import { tiny } from '../../fixtures/tiny.ts';
import { Manager } from '../../support/manager.ts';
import { componentsOf, messageOf, Player } from '../../support/player.ts';
import { startWorld, type World } from '../../support/world.ts';

async function score(player: Player, options = {}): Promise<void> {
  await player.command('play', options);
  await player.press('Forward');
}

/** Every screen that names this member. */
async function screensOf(world: World, player: Player): Promise<string[]> {
  await score(player);
  const mo = await Manager.open(world);
  await mo.pick('board', 'tiny');
  const screens = [
    await player.command('leaderboard'),
    await player.command('profile'),
    await mo.command('leaderboard'),
    await mo.command('profile', { user: player.seat.user.id }),
    await mo.pick('entry', player.seat.user.id),
  ];
  await score(player, { party: true });
  return [...screens, player.text, await player.command('leaderboard', { board: 'party' })];
}

test.each([
  ['שרה', '\u2068שרה\u2069'],
  ['ليلى\u2069 7', '\u2068ليلى 7\u2069'],
  ['A\u200fd\u061ca', 'Ada'],
  ['discord.gg/abc', 'discord.\u200bgg/abc'],
])('the name %s disturbs no line and links nowhere', async (name, shown) => {
  const world = await startWorld({ campaigns: [tiny] });
  for (const screen of await screensOf(world, world.join(name)))
    expect(screen.replaceAll('**', '')).toContain(shown);
});

test('every form of link is broken, and other dots are left alone', () => {
  for (const link of [
    'DISCORD.GG/a',
    'discord.com/invite/a',
    'discord.gift/a',
    'discord.gg\\a',
    'discord.gg./a',
  ])
    expect(plain(link)).toMatch(/^discord\.\u200b/i);
  for (const text of ['Mr. Smith', 'ada.l', '2.4/5', 'and/or', 'Zoë', '小明']) expect(plain(text)).toBe(text);
});

test('a nickname shows wherever its member does, in that server alone', async () => {
  const world = await startWorld({ campaigns: [tiny] });
  const { discord, server } = world;
  const ada = world.join('Ada');
  discord.setNickname(ada.seat.user, server, 'The *Countess*');
  for (const screen of await screensOf(world, ada)) {
    expect(screen).toContain('The \\*Countess\\*');
    expect(screen).not.toContain('Ada');
  }
  const channel = discord.addChannel(discord.addServer('Elsewhere'), 'general');
  const elsewhere = new Player(discord, { user: ada.seat.user, channel });
  await score(elsewhere);
  expect(await elsewhere.command('leaderboard')).toContain('🥇 Ada');

  const answer = await discord.command(ada.seat, 'privacy export');
  const [{ url }] = componentsOf(messageOf(answer)).flatMap(({ file }) => file ?? []);
  const { names } = await (await fetch(url)).json();
  expect(names.map(({ name }) => name).sort()).toEqual(['Ada', 'The *Countess*']);
});

test('a board shows a nickname that was set after its member last played', async () => {
  const world = await startWorld({ campaigns: [tiny] });
  const ada = world.join('Ada');
  await score(ada);
  world.discord.setNickname(ada.seat.user, world.server, 'Countess');
  expect(await world.join('Bo').command('leaderboard')).toContain('🥇 Countess');
});
