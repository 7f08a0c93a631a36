import { SlashCommandBuilder } from '@discordjs/builders';
import {
  type ApplicationCommandOptionChoiceData,
  ApplicationIntegrationType,
  type BaseInteraction,
  type ChatInputCommandInteraction,
  InteractionContextType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import type { Responder } from '../bot/responder.ts';
import type { RenderPool } from '../render/render-pool.ts';
import type { Catalog } from '../runs/catalog.ts';
import type { Player } from '../runs/request.ts';
import { serverIdOf, shardKeyOf } from '../runs/server-ids.ts';
import type { Sessions } from '../runs/turns.ts';
import type { BoardKeeper } from '../sessions/board-keeper.ts';
import type { Lobby } from '../sessions/lobby.ts';
import type { ServerSettings } from './settings/queries.ts';
import type { PostTrouble } from './settings/screen.ts';
import type { Servers } from './settings/servers.ts';

export interface Names {
  /** Today's display names: `null` for a member who has left, absent when unknown. Quick, and never rejects. */
  current(serverId: string, userIds: string[]): Promise<Map<string, string | null>>;
  forget(userId: string): void;
}

export interface Threads {
  /** Nothing for a channel that is not a thread. */
  parentOf(channelId: string): string | undefined;
}

export interface Channels {
  /** Those that Discord says are gone. Quick, and never rejects. */
  deletedAmong(channelIds: string[]): Promise<string[]>;
}

export interface Announcements {
  /** Posts a line that says what the channel is for. Never rejects. */
  greet(channelId: string): Promise<PostTrouble | undefined>;
  /** Why the last post there was refused, if it was. */
  troubleIn(channelId: string): PostTrouble | undefined;
}

export interface Services {
  announcements: Announcements;
  boardKeeper: BoardKeeper;
  catalog: Catalog;
  channels: Channels;
  lobby: Lobby;
  names: Names;
  servers: Servers;
  sessions: Sessions;
  renderPool?: RenderPool;
  threads: Threads;
  turnSeconds: number;
}

/** One interaction, and all that handling it needs. */
export interface Context extends Services {
  player: Player;
  responder: Responder;
  settings: ServerSettings;
}

export type Options = ChatInputCommandInteraction['options'];
export type Definition = RESTPostAPIChatInputApplicationCommandsJSONBody;

export interface Command {
  name: string;
  define(builder: SlashCommandBuilder, catalog: Catalog): { toJSON(): Definition };
  run(context: Context, options: Options): Promise<void>;
  suggest?(services: Services, player: Player, typed: string): Promise<ApplicationCommandOptionChoiceData[]>;
}

export function definitionOf(command: Command, catalog: Catalog): Definition {
  const builder = new SlashCommandBuilder()
    .setName(command.name)
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall)
    .setContexts(InteractionContextType.Guild, InteractionContextType.BotDM);
  return command.define(builder, catalog).toJSON();
}

export function playerOf({ guildId, user, member }: BaseInteraction): Player {
  const nickname = member && ('nickname' in member ? member.nickname : member.nick);
  const serverId = serverIdOf(guildId, user.id);
  return { serverId, userId: user.id, name: nickname ?? user.displayName, shardKey: shardKeyOf(serverId) };
}
