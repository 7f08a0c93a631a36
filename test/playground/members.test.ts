import { PermissionFlagsBits } from 'discord.js';
import { expect, test } from 'vitest';
import { setUp } from './setup.ts';

test.each([
  ['archived', { status: 400, code: 50083 }, { status: 200 }, { status: 200 }],
  ['locked', { status: 403, code: 160005 }, { status: 403, code: 160005 }, { status: 403 }],
  ['private', { status: 403, code: 50001 }, { status: 403, code: 50001 }, { status: 403 }],
] as const)('a thread that is %s refuses an edit by the bot token', async (state, edit, post, editAfter) => {
  const { discord, server, call } = await setUp();
  const thread = discord.addChannel(server, 'cellar', 'thread');
  const messages = `/channels/${thread.id}/messages`;
  const { id } = await call('POST', messages, { content: 'Before' });
  discord.setThreadState(thread, state);

  expect(await call('PATCH', `${messages}/${id}`, { content: 'After' })).toMatchObject(edit);
  expect(discord.message(id ?? '')?.content).toBe('Before');
  expect(await call('POST', messages, { content: 'Anyone here?' })).toMatchObject(post);
  expect(await call('PATCH', `${messages}/${id}`, { content: 'After' })).toMatchObject(editAfter);
});

test('an upload by the bot token needs Attach Files', async () => {
  const { discord, channel, call, post } = await setUp();
  const { message } = await post({ content: 'Hall' });
  const form = new FormData();
  form.set('files[0]', new Blob(['map']), 'map.txt');
  const upload = () => call('PATCH', `/channels/${channel.id}/messages/${message.id}`, form);
  expect(await upload()).toMatchObject({ status: 200 });
  discord.denyBot(channel, PermissionFlagsBits.AttachFiles);
  expect(await upload()).toMatchObject({ status: 403, code: 50013 });
});

test('a nickname comes with an interaction and with a look-up, in its own server alone', async () => {
  const { discord, server, ada, call, post } = await setUp();
  discord.setNickname(ada.user, server, 'Countess');
  const other = discord.addServer('Other');
  expect((await post()).interaction.member).toMatchObject({ nickname: 'Countess' });
  expect(await call('GET', `/guilds/${server.id}/members/${ada.user.id}`)).toMatchObject({
    nick: 'Countess',
  });
  expect(await call('GET', `/guilds/${other.id}/members/${ada.user.id}`)).toMatchObject({ nick: null });
});
