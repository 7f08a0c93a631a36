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

  requireBotMayPost({ id, parentId }: Channel): void {
    const denied = this.#deniedToBot.get(parentId ?? id) ?? 0n;
    const send = parentId ? PermissionFlagsBits.SendMessagesInThreads : PermissionFlagsBits.SendMessages;
    if (denied & PermissionFlagsBits.ViewChannel) throw refusal('missingAccess');
    if (denied & send) throw refusal('missingPermissions');
  }
}
