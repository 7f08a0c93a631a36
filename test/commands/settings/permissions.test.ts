import { PermissionFlagsBits } from 'discord.js';
import { expect, test } from 'vitest';
import { TO_BATTLE, tiny } from '../../fixtures/tiny.ts';
import { Manager } from '../../support/manager.ts';
import { startWorld } from '../../support/world.ts';

const { AttachFiles, SendMessages, SendMessagesInThreads, ViewChannel } = PermissionFlagsBits;
const WIN = [...TO_BATTLE, 'Punch', 'Punch', 'Punch', 'Forward'];

test.each(['text', 'thread'] as const)(
  'a game in a %s channel needs no permission of the bot’s',
  async (kind) => {
    const world = await startWorld({ campaigns: [tiny] });
    world.discord.denyBot(world.channel, ViewChannel | SendMessages | SendMessagesInThreads | AttachFiles);
    await (await Manager.open(world)).pick('channels', world.channel.id);
    const ada = world.join(
      'Ada',
      kind === 'text' ? world.channel : world.discord.addChannel(world.server, 'side', kind),
    );
    await ada.command('play');
    expect(await ada.press(...WIN)).toContain('Final score');
    expect(await ada.command('leaderboard')).toContain('Your rank: **#1**');
    expect(world.logs).toEqual([]);
  },
);

test('a private thread that the bot is not in counts as its parent', async () => {
  const world = await startWorld({ campaigns: [tiny] });
  const { discord, server } = world;
  const thread = discord.addChannel(server, 'secret', 'thread');
  discord.setThreadState(thread, 'private');
  const games = discord.addChannel(server, 'games');
  const mo = await Manager.open(world);
  const ada = world.join('Ada', thread);
  await mo.pick('channels', games.id);
  expect(await ada.command('play')).toContain('This server plays in');
  await mo.pick('channels', world.channel.id);
  expect(await ada.command('play')).toContain('The Porch');
  expect(await ada.press('Forward')).toContain('The Hall');
});
