import { once } from 'node:events';
import {
  type ButtonInteraction,
  type ChatInputCommandInteraction as Command,
  MessageFlags,
} from 'discord.js';
import { Hono } from 'hono';
import { describe, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { MAX_FILE_BYTES } from '../../src/playground/discord/attachments.ts';
import type { AnsweredRequest, Message } from '../../src/playground/discord/local-discord.ts';
import { MAX_MESSAGES_PER_CHANNEL } from '../../src/playground/discord/message-store.ts';
import { MAX_REQUEST_BYTES } from '../../src/playground/discord/rest/submission.ts';
import { flatten, mediaIn } from '../../src/playground/discord/rules/component-tree.ts';
import { COMMANDS, gallery, messageOf, screen, setUp, startDiscord, text, times } from './setup.ts';

const INVALID_FORM = { status: 400, code: 50035 };
const UNKNOWN_MESSAGE = { status: 404, code: 10008 };

const scene = () => screen(gallery('attachment://scene.png'));
const file = (bytes: string | Buffer, name = 'scene.png') => ({ name, attachment: Buffer.from(bytes) });
const pictureOf = (message: Message) =>
  mediaIn(flatten(message.components as never))[0] as { url: string; attachment_id: string };
const channelRoute = (message: Message) => `/channels/${message.channel_id}/messages/${message.id}`;

describe('attachments', () => {
  async function withPicture() {
    const set = await setUp();
    const play = await set.receive<Command>(set.discord.command(set.ada, 'play'));
    await play.interaction.reply({ ...scene(), files: [file('first')] });
    return { ...set, ...play, message: messageOf(await play.answer) };
  }

  test('an upload is served until it is replaced', async () => {
    const { discord, receive, ada, message } = await withPicture();
    const served = await fetch(pictureOf(message).url);
    expect([served.headers.get('content-type'), await served.text()]).toEqual(['image/png', 'first']);
    expect(message.attachments).toEqual([]);

    const click = await receive<ButtonInteraction>(discord.click(ada, message, 'go'));
    await click.interaction.update({ ...scene(), files: [file('second')] });
    expect(await (await fetch(pictureOf(messageOf(await click.answer)).url)).text()).toBe('second');
    expect((await fetch(pictureOf(message).url)).status).toBe(404);
  });

  test('the list on an edit is the complete set', async () => {
    const { call, original, message } = await withPicture();
    const { url, attachment_id: id } = pictureOf(message);
    expect(await call('PATCH', original, { ...scene(), attachments: [{ id }] })).toMatchObject({
      status: 200,
    });
    expect((await fetch(url)).status).toBe(200);
    expect(await call('PATCH', original, { ...scene(), attachments: [{ id: '7' }] })).toMatchObject(
      INVALID_FORM,
    );
    expect(await call('PATCH', original, { ...scene(), attachments: [] })).toMatchObject(INVALID_FORM);
    await call('PATCH', original, { ...screen(text('Dark')), attachments: [] });
    expect((await fetch(url)).status).toBe(404);
  });

  test('an update cannot count on a file that it does not list', async () => {
    const { discord, receive, ada, message } = await withPicture();
    const { callback } = await receive(discord.click(ada, message, 'go'));
    expect(await callback({ type: 7, data: scene() })).toMatchObject(INVALID_FORM);
  });

  test('too much is refused', async () => {
    const { call, original, interaction } = await withPicture();
    const tooLarge = { status: 413, code: 40005 };
    const huge = file(Buffer.alloc(MAX_FILE_BYTES + 1));
    await expect(interaction.editReply({ files: [huge] })).rejects.toMatchObject(tooLarge);
    await expect(interaction.editReply({ files: times(11, () => file('x')) })).rejects.toMatchObject({
      code: 30015,
    });
    expect(await call('PATCH', original, { content: 'x'.repeat(MAX_REQUEST_BYTES) })).toMatchObject(tooLarge);
  });
});

describe('edits', () => {
  test('the bot token edits and deletes a public message at any age', async () => {
    const { discord, call, post } = await setUp();
    const { message } = await post({ content: 'Hall' });
    discord.advance(3_600_000);
    expect(await call('PATCH', channelRoute(message), { content: 'Yard' }, 'wrong')).toMatchObject({
      status: 401,
    });
    expect(await call('PATCH', channelRoute(message), { content: 'Yard' })).toMatchObject({
      content: 'Yard',
    });
    const deleted = once(discord, 'messageDelete');
    expect(await call('DELETE', channelRoute(message))).toEqual({ status: 204 });
    expect(await deleted).toMatchObject([{ id: message.id }]);
    expect(await call('DELETE', channelRoute(message))).toMatchObject(UNKNOWN_MESSAGE);
  });

  test('an ephemeral message stays private, and out of reach of the bot token', async () => {
    const { discord, call, post, bob } = await setUp();
    const { message, original } = await post({ content: 'Secret', flags: MessageFlags.Ephemeral });
    expect(await call('PATCH', channelRoute(message), { content: 'Yard' })).toMatchObject(UNKNOWN_MESSAGE);
    expect(await call('PATCH', original, { flags: 0 })).toMatchObject({ flags: MessageFlags.Ephemeral });
    expect(discord.messages(bob)).toEqual([]);
  });

  test('a message becomes V2 only once its content is cleared, and stays so', async () => {
    const { call, post } = await setUp();
    const { original } = await post({ content: 'Hall' });
    expect(await call('PATCH', original, screen(text('Yard')))).toMatchObject(INVALID_FORM);
    expect(await call('PATCH', original, { ...screen(text('Yard')), content: null })).toMatchObject({
      status: 200,
    });
    expect(await call('PATCH', original, { flags: 0, components: [], content: 'Hall' })).toMatchObject(
      INVALID_FORM,
    );
  });

  test('pings follow allowed_mentions, whose default returns with each edit', async () => {
    const { discord, call, post, bob } = await setUp();
    const shout = screen(text(`<@${bob.user.id}> <@&55> @everyone`));
    const { message, original } = await post({ ...shout, allowed_mentions: { parse: [] } });
    const pingsAfter = async (path: string, body: object) => {
      expect(await call('PATCH', path, body)).not.toHaveProperty('pings');
      return discord.message(message.id)?.pings;
    };
    expect(message.pings).toEqual([]);
    expect(await pingsAfter(original, shout)).toEqual([bob.user.id]);
    expect(await pingsAfter(channelRoute(message), shout)).toEqual([bob.user.id, '55', '@everyone']);
    expect(await pingsAfter(original, { ...shout, allowed_mentions: { roles: ['55'] } })).toEqual(['55']);
  });

  test('a full channel forgets the message written longest ago', async () => {
    const { discord, call, post, ada } = await setUp();
    const { message, original, webhook } = await post({ content: 'In use' });
    const idle = await call('POST', webhook, { content: 'Idle' });
    await call('PATCH', original, { content: 'Still in use' });
    for (let count = 1; count < MAX_MESSAGES_PER_CHANNEL; count += 1)
      await call('POST', webhook, { content: '.' });
    expect(discord.messages(ada)).toHaveLength(MAX_MESSAGES_PER_CHANNEL);
    expect(discord.messages(ada)[0]?.id).toBe(message.id);
    expect(discord.message(String(idle.id))).toBeUndefined();
  });
});

test('a member has their current name until they leave', async () => {
  const { discord, client, server, bob } = await setUp();
  const { members } = await client.guilds.fetch(server.id);
  discord.rename(bob.user, '`Rob`');
  expect((await members.fetch({ user: bob.user.id, force: true })).displayName).toBe('`Rob`');
  discord.leave(bob.user, server);
  await expect(members.fetch({ user: bob.user.id, force: true })).rejects.toMatchObject({
    status: 404,
    code: 10007,
  });
});

test('a bulk overwrite keeps ids, and a refused one changes nothing', async () => {
  const { discord, client } = await setUp();
  const { id } = discord.commands[0] ?? {};
  await client.application?.commands.set(COMMANDS.slice(0, 1));
  await expect(client.application?.commands.set([{ name: 'Bad', description: 'Bad' }])).rejects.toMatchObject(
    INVALID_FORM,
  );
  expect(discord.commands).toMatchObject([{ id, name: 'play' }]);
});

describe('intercept', () => {
  async function watched() {
    const set = await setUp();
    const requests: AnsweredRequest[] = [];
    set.discord.on('request', (request) => requests.push(request));
    return { ...set, requests, ...(await set.receive<Command>(set.discord.command(set.ada, 'play'))) };
  }

  test('a hook refuses requests until it is removed', async () => {
    const { discord, interaction, requests, original } = await watched();
    const remove = discord.intercept(() => ({ status: 403, code: 50013 }));
    await expect(interaction.reply('Hall')).rejects.toMatchObject({ status: 403, code: 50013 });
    remove();
    await interaction.reply('Hall');
    await interaction.editReply('Yard');
    expect(requests).toMatchObject([
      { method: 'POST', status: 403, code: 50013, body: { type: 4 } },
      { method: 'POST', status: 204, code: undefined },
      { method: 'PATCH', status: 200, path: original },
    ]);
  });

  test('a rate limit is waited out', async () => {
    const { discord, interaction, requests } = await watched();
    discord.intercept(() => (requests.length === 0 ? { status: 429 } : undefined));
    await interaction.reply('Hall');
    expect(requests.map(({ status }) => status)).toEqual([429, 204]);
  });

  test('a lost answer takes effect, so the retry is a second acknowledgement', async () => {
    const { discord, interaction, requests, answer } = await watched();
    discord.intercept(() => (requests.length === 0 ? { loseAnswer: true } : undefined));
    await expect(interaction.reply('Hall')).rejects.toMatchObject({ code: 40060 });
    expect(messageOf(await answer).content).toBe('Hall');
  });

  test('a delay can make an acknowledgement late', async () => {
    const { discord, interaction } = await watched();
    discord.advance(2950);
    discord.intercept(() => ({ delayMs: 60 }));
    await expect(interaction.reply('Hall')).rejects.toMatchObject({ code: 10062 });
  });
});

test('malformed requests get errors in the API shape', async () => {
  const { apiUrl } = await startDiscord();
  const send = async (path: string, type: string, body: string) =>
    (await fetch(`${apiUrl}/v10${path}`, { method: 'POST', headers: { 'content-type': type }, body })).json();
  expect(await send('/interactions/1/a/callback', 'application/json', '{')).toMatchObject({ code: 50109 });
  expect(await send('/interactions/1/a/callback', 'text/plain', '{}')).toMatchObject({ code: 50035 });
  expect(await send('/nowhere', 'application/json', '{}')).toEqual({ code: 0, message: '404: Not Found' });
});

test('extra routes and sockets share the port, behind the guard', async () => {
  const { origin } = await startDiscord({
    guard: (request) => request.headers['x-banned'] === undefined,
    extend: () => ({
      routes: new Hono().get('/', (context) => context.text('Page')),
      sockets: { '/live': (socket) => socket.send('Live') },
    }),
  });
  const live = `${origin.replace('http', 'ws')}/live`;
  const banned = { headers: { 'x-banned': 'yes' } };
  expect(await (await fetch(origin)).text()).toBe('Page');
  expect(String(await once(new WebSocket(live), 'message'))).toContain('Live');
  expect((await fetch(origin, banned)).status).toBe(403);
  await expect(once(new WebSocket(live, banned), 'open')).rejects.toThrow('403');
});
