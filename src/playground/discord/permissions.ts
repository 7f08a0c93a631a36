import { PermissionFlagsBits, PermissionsBitField } from 'discord.js';
import { refusal } from './errors.ts';
import type { Channel, Server, User } from './model.ts';

/** What members may do in a server, and the bot in a channel. There are no roles, only their result. */
export class Permissions {
  readonly #granted = new Map<string, bigint>();
  readonly #deniedToBot = new Map<string, bigint>();

  grant(user: User, server: Server, permissions: bigint): void {
    this.#granted.set(`${server.id}/${user.id}`, permissions);
  }

  denyBot(channel: Channel, permissions: bigint): void {
    this.#deniedToBot.set(channel.id, permissions);
  }

  of(user: User, server?: Server): string {
    return String(PermissionsBitField.Default | (this.#granted.get(`${server?.id}/${user.id}`) ?? 0n));
  }

  requireBotMaySee(channel: Channel): void {
    if (channel.threadState === 'private' || this.#botLacks(channel, PermissionFlagsBits.ViewChannel))
      throw refusal('missingAccess');
  }

  requireBotMayPost(channel: Channel, hasFiles: boolean): void {
    const { SendMessages, SendMessagesInThreads } = PermissionFlagsBits;
    this.#requireBotMayWrite(channel, hasFiles);
    if (this.#botLacks(channel, channel.parentId ? SendMessagesInThreads : SendMessages))
      throw refusal('missingPermissions');
  }

  requireBotMayEdit(channel: Channel, hasFiles: boolean): void {
    this.#requireBotMayWrite(channel, hasFiles);
    if (channel.threadState === 'archived') throw refusal('archivedThread');
  }

  #requireBotMayWrite(channel: Channel, hasFiles: boolean): void {
    this.requireBotMaySee(channel);
    if (channel.threadState === 'locked') throw refusal('lockedThread');
    if (hasFiles && this.#botLacks(channel, PermissionFlagsBits.AttachFiles))
      throw refusal('missingPermissions');
  }

  #botLacks({ id, parentId }: Channel, permission: bigint): boolean {
    return ((this.#deniedToBot.get(parentId ?? id) ?? 0n) & permission) !== 0n;
  }
}
