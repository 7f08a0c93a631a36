import { type ChatInputCommandInteraction as Command, MessageFlags } from 'discord.js';
import { assert, expect, test } from 'vitest';
import { ClientRefusal, type OptionValues } from '../../src/playground/discord/local-discord.ts';
import { field, modal, setUp } from './setup.ts';

test('valid options and subcommands reach the bot', async () => {
  const { discord, receive, ada } = await setUp();
  const values = { item: 'rope', count: 9, pay: 'gold', gift: false };
  const buy = await receive<Command>(discord.command(ada, 'buy', values));
  expect(Object.fromEntries(buy.interaction.options.data.map(({ name, value }) => [name, value]))).toEqual(
    values,
  );
  const erase = await receive<Command>(discord.command(ada, 'save erase'));
  expect(erase.interaction.options.getSubcommand()).toBe('erase');
});

test.each<[string, OptionValues, string]>([
  ['fly', {}, 'not registered'],
  ['save', {}, 'needs a subcommand'],
  ['buy', {}, 'is required'],
  ['buy', { item: 'rope', colour: 'red' }, 'has no option'],
  ['buy', { item: 7 }, 'of type String'],
  ['buy', { item: 'long rope' }, '1 to 8 characters'],
  ['buy', { item: 'rope', count: 1.5 }, 'of type Integer'],
  ['buy', { item: 'rope', count: 0 }, 'at least 1'],
  ['buy', { item: 'rope', count: 10 }, 'at most 9'],
  ['buy', { item: 'rope', pay: 'blood' }, 'one of its choices'],
])('/%s %j cannot be sent: %s', async (name, options, reason) => {
  const { discord, ada } = await setUp();
  await expect(discord.command(ada, name, options)).rejects.toThrow(reason);
});

test('a user acts only where they are, and on what they can see', async () => {
  const { discord, post, server, ada, bob } = await setUp();
  const { message } = await post({ content: 'Secret', flags: MessageFlags.Ephemeral });
  const direct = discord.directChannel(ada.user);
  await expect(discord.click(bob, message, 'go')).rejects.toThrow(ClientRefusal);
  await expect(discord.click({ ...ada, channel: direct }, message, 'go')).rejects.toThrow('cannot see');
  await expect(discord.command({ ...bob, channel: direct }, 'play')).rejects.toThrow('not in that channel');
  await expect(discord.command({ ...ada, channel: direct }, 'board')).rejects.toThrow('not offered');
  await expect(discord.autocomplete(ada, 'buy', 'count', '1')).rejects.toThrow('no autocomplete');
  discord.leave(ada.user, server);
  await expect(discord.command(ada, 'play')).rejects.toThrow('not in that channel');
  expect(discord.messages(ada)).toEqual([]);
});

test('a modal is submitted only with fields that fit', async () => {
  const { discord, receive, ada } = await setUp();
  const play = await receive(discord.command(ada, 'play'));
  await play.callback({
    type: 9,
    data: modal(field('word', { max_length: 4 }), field('note', { required: false })),
  });
  const opened = await play.answer;
  assert(opened.kind === 'modal');
  await expect(discord.submit(ada, opened.modal, {})).rejects.toThrow('1 to 4 characters');
  await expect(discord.submit(ada, opened.modal, { word: 'echoes' })).rejects.toThrow('1 to 4 characters');
  await expect(discord.submit(ada, opened.modal, { word: 'echo', age: '3' })).rejects.toThrow('no field');

  const submit = await receive(discord.submit(ada, opened.modal, { word: 'echo' }));
  expect(await submit.callback({ type: 6 }), 'it came from no message').toMatchObject({ code: 50035 });
});
