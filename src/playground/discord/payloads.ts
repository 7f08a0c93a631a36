import { type APIUser, ChannelType, InteractionContextType, PermissionsBitField } from 'discord.js';
import { MAX_FILE_BYTES } from './attachments.ts';
import type { Channel, Seat, Server, User } from './model.ts';

const JOINED_AT = '2024-01-01T00:00:00.000Z';
const PERMISSIONS = String(PermissionsBitField.Default);

/** A user's name is their display name. Discord's usernames are far more restricted. */
export function userPayload({ id, name }: User): APIUser {
  const username = name.toLowerCase().replace(/[^a-z0-9_.]/g, '');
  return {
    id,
    username: username.length >= 2 ? username.slice(0, 32) : `user${id}`,
    global_name: name,
    discriminator: '0',
    avatar: null,
  };
}

export function botPayload(bot: User): APIUser {
  return { ...userPayload(bot), username: bot.name, bot: true };
}

export function memberPayload(user: User, nickname?: string): object {
  return {
    user: userPayload(user),
    nick: nickname ?? null,
    roles: [],
    joined_at: JOINED_AT,
    flags: 0,
    deaf: false,
    mute: false,
  };
}

export function channelPayload(channel: Channel): object {
  const { id, name, kind, server, parentId, recipient, threadState } = channel;
  if (recipient) return { id, type: ChannelType.DM, recipients: [userPayload(recipient)] };
  const shared = { id, name, guild_id: server?.id, parent_id: parentId ?? null };
  if (kind === 'text')
    return { ...shared, type: ChannelType.GuildText, position: 0, permission_overwrites: [] };
  return {
    ...shared,
    type: threadState === 'private' ? ChannelType.PrivateThread : ChannelType.PublicThread,
    thread_metadata: {
      archived: threadState === 'archived',
      locked: threadState === 'locked',
      auto_archive_duration: 1440,
      archive_timestamp: JOINED_AT,
    },
  };
}

export function guildPayload({ id, name }: Server, channels: Channel[], bot: User): object {
  return {
    id,
    name,
    unavailable: false,
    joined_at: JOINED_AT,
    preferred_locale: 'en-US',
    features: [],
    roles: [{ id, name: '@everyone', permissions: PERMISSIONS, position: 0, flags: 0 }],
    members: [{ ...memberPayload(bot), user: botPayload(bot) }],
    channels: channels.filter(({ kind }) => kind === 'text').map(channelPayload),
    threads: channels.filter(({ kind }) => kind === 'thread').map(channelPayload),
  };
}

/** The part of an interaction that says who raised it, and where. */
export function seatPayload({ user, channel }: Seat, permissions: string, nickname?: string): object {
  const { server } = channel;
  const anywhere = {
    channel_id: channel.id,
    channel: channelPayload(channel),
    locale: 'en-US',
    app_permissions: PERMISSIONS,
    attachment_size_limit: MAX_FILE_BYTES,
    entitlements: [],
    authorizing_integration_owners: { 0: server?.id ?? '0' },
  };
  if (!server) return { ...anywhere, context: InteractionContextType.BotDM, user: userPayload(user) };
  return {
    context: InteractionContextType.Guild,
    ...anywhere,
    guild_id: server.id,
    guild: { id: server.id, locale: 'en-US', features: [] },
    guild_locale: 'en-US',
    member: { permissions, ...memberPayload(user, nickname) },
  };
}
