import { InteractionContextType as Context, ApplicationIntegrationType as Install } from 'discord.js';
import type { Directory } from './directory.ts';
import type { Channel, InstallOwners, Message, Seat, User } from './model.ts';
import type { RegisteredCommand } from './rules/commands.ts';

export function contextOf({ server, kind }: Channel): Context {
  if (server) return Context.Guild;
  return kind === 'direct' ? Context.BotDM : Context.PrivateChannel;
}

function fitsContext({ contexts, dm_permission }: RegisteredCommand, context: Context): boolean {
  return contexts ? contexts.includes(context) : context === Context.Guild || dm_permission !== false;
}

/** Who has added the app to their own account, and what that and the bot's servers let a user do. */
export class Installs {
  readonly #userIds = new Set<string>();
  readonly #directory: Directory;

  constructor(directory: Directory) {
    this.#directory = directory;
  }

  add(user: User): void {
    this.#userIds.add(user.id);
  }

  /** Gives nothing where the command is not offered. */
  forCommand(seat: Seat, command: RegisteredCommand): InstallOwners | undefined {
    if (!fitsContext(command, contextOf(seat.channel))) return undefined;
    return this.#owners(seat, command.integration_types ?? [Install.GuildInstall]);
  }

  /** Anyone may press a button. A message made by a user's install keeps that owner, even once the bot joins. */
  forMessage(seat: Seat, message: Message | undefined): InstallOwners | undefined {
    const original = message?.interaction_metadata?.authorizing_integration_owners;
    if (original && !original[Install.GuildInstall]) return original;
    return this.#owners(seat, [Install.GuildInstall, Install.UserInstall]);
  }

  #owners({ user, channel }: Seat, types: readonly Install[]): InstallOwners | undefined {
    const owners: InstallOwners = {};
    if (types.includes(Install.GuildInstall) && this.#directory.hasBot(channel))
      owners[Install.GuildInstall] = channel.server?.id ?? '0';
    if (types.includes(Install.UserInstall) && this.#userIds.has(user.id))
      owners[Install.UserInstall] = user.id;
    return Object.keys(owners).length > 0 ? owners : undefined;
  }
}
