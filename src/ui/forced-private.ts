import { PermissionFlagsBits } from 'discord.js';
import type { Responder, Threads } from './discord.ts';

const { SendMessages, SendMessagesInThreads, UseExternalApps } = PermissionFlagsBits;

export const FORCED_PRIVATE =
  'This server shows Gatebound’s replies to you alone, because you lack **Use External Apps** or cannot send messages here.';

/** Whether Discord will make every reply private, as it may where only a user's install allows the interaction. */
export function isForcedPrivate({ responder, threads }: { responder: Responder; threads: Threads }): boolean {
  const { interaction } = responder;
  if (!interaction.inGuild() || interaction.authorizingIntegrationOwners.guildId) return false;
  const isInThread = threads.parentOf(interaction.channelId ?? '') !== undefined;
  return !interaction.memberPermissions.has([
    UseExternalApps,
    isInThread ? SendMessagesInThreads : SendMessages,
  ]);
}
