import { type ChatInputCommandInteraction, MessageFlags, PermissionFlagsBits } from 'discord.js';
import { expect, test } from 'vitest';
import type { Seat } from '../../src/playground/discord/local-discord.ts';
import { button, messageOf, row, screen, setUp } from './setup.ts';

const { AttachFiles, EmbedLinks, MentionEveryone, UseExternalApps } = PermissionFlagsBits;

/** Ada has installed the app and Bob has not. */
async function withoutBot(kind: 'server' | 'group' | 'pair' = 'server') {
  const base = await setUp();
  const { discord, client, receive } = base;
  const events: string[] = [];
  client.on('raw', ({ t }) => events.push(t));
  const wilds = discord.addServerWithoutBot('Wilds');
  const members = [base.ada.user, base.bob.user, ...(kind === 'group' ? [discord.addUser('Cy')] : [])];
  const channel = kind === 'server' ? discord.addChannel(wilds, 'trail') : discord.addGroup('Us', members);
  discord.installFor(base.ada.user);

  async function roam(seat: Seat) {
    const received = await receive<ChatInputCommandInteraction>(discord.command(seat, 'roam'));
    const response = await received.interaction.reply({ ...screen(row(button('go'))), withResponse: true });
    return { ...received, response, message: messageOf(await received.answer) };
  }
  const seats = { ada: { ...base.ada, channel }, bob: { ...base.bob, channel } };
  return { ...base, ...seats, home: base.ada, wilds, channel, events, roam };
}

test.each([
  ['server', 0, ['roam', 'camp']],
  ['group', 2, ['roam']],
  ['pair', 2, ['roam']],
] as const)('a %s without the bot is reached only through an install', async (kind, context, offered) => {
  const { discord, ada, bob, channel, events, roam, receive, call } = await withoutBot(kind);
  expect(discord.commandsOffered(ada).map(({ name }) => name)).toEqual(offered);
  await expect(discord.command(ada, 'play')).rejects.toThrow('not offered');
  await expect(discord.command(bob, 'roam')).rejects.toThrow('not offered');

  const { interaction, message, webhook } = await roam(ada);
  expect(interaction).toMatchObject({ context, guild: null, guildId: channel.server?.id ?? null });
  expect(interaction.appPermissions.bitfield).toBe(AttachFiles | EmbedLinks | MentionEveryone);
  const click = await receive(discord.click(bob, message, 'go'));
  expect(click.interaction.user.id).toBe(bob.user.id);
  expect(click.interaction.authorizingIntegrationOwners).toMatchObject({
    guildId: null,
    userId: ada.user.id,
  });

  const messages = `/channels/${channel.id}/messages`;
  expect(await call('POST', messages, { content: 'Hi' })).toMatchObject({ status: 403, code: 50001 });
  expect(await call('PATCH', `${messages}/${message.id}`, {})).toMatchObject({ status: 403, code: 50001 });
  for (let count = 0; count < 5; count += 1)
    expect(await call('POST', webhook, { content: 'More' })).toMatchObject({ status: 200 });
  expect(await call('POST', webhook, { content: 'More' })).toMatchObject({ status: 400, code: 40094 });
  expect(await call('PATCH', `${webhook}/messages/@original`, {})).toMatchObject({ status: 200 });
  expect(events).toEqual(['INTERACTION_CREATE', 'INTERACTION_CREATE']);
});

test('without Use External Apps, replies are private only where the bot is not a member', async () => {
  const { discord, server, wilds, ada, home, roam } = await withoutBot();
  for (const each of [server, wilds]) discord.deny(ada.user, each, UseExternalApps);
  const { interaction, response } = await roam(ada);
  expect(response.interaction.responseMessageEphemeral).toBe(true);
  expect((await interaction.followUp('More')).flags.has(MessageFlags.Ephemeral)).toBe(true);
  expect((await roam(home)).response.interaction.responseMessageEphemeral).toBe(false);
});

test('once the bot is added, commands name the server too, and old buttons still name the user alone', async () => {
  const { discord, wilds, channel, ada, bob, roam, receive, call } = await withoutBot();
  const { message } = await roam(ada);
  const member = `/guilds/${wilds.id}/members/${ada.user.id}`;
  expect(await call('GET', member)).toMatchObject({ status: 404, code: 10004 });
  discord.addBot(wilds);

  const { interaction } = await roam(ada);
  expect(interaction.guild?.channels.cache.has(channel.id)).toBe(true);
  expect(interaction.authorizingIntegrationOwners).toMatchObject({ guildId: wilds.id, userId: ada.user.id });
  expect(await call('GET', member)).toMatchObject({ status: 200 });
  const click = await receive(discord.click(bob, message, 'go'));
  expect(click.interaction.authorizingIntegrationOwners).toMatchObject({
    guildId: null,
    userId: ada.user.id,
  });
});
