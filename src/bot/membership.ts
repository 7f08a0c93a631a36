import {
  type Client,
  Events,
  GatewayDispatchEvents,
  type GatewayGuildCreateDispatchData,
  type GatewayGuildDeleteDispatchData,
  type GatewayReadyDispatchData,
} from 'discord.js';
import type { Logger } from 'pino';
import type { Retention } from '../commands/privacy/retention.ts';
import { isBotDmId, shardKeyOf } from '../runs/server-ids.ts';
import { serverIdOfInteraction } from '../ui/discord.ts';

const TIDY_EVERY_MS = 3_600_000;

/** Tells retention which servers the bot is in and which are used without it, and returns a function that stops it. */
export function watchMembership(client: Client, retention: Retention, log: Logger): () => Promise<void> {
  let work = Promise.resolve();
  // In order, so that a removal and a return cannot overtake each other. The next login repairs a failure.
  const inTurn = (job: () => Promise<void>): void => {
    work = work
      .then(job)
      .catch((error: unknown) => log.warn({ err: error }, 'The list of servers is behind'));
  };
  // Raw events, because the client's cache keeps a server that removed the bot between two sessions.
  client.ws
    .on(
      GatewayDispatchEvents.Ready,
      ({ guilds, shard: [shard, count] = [0, 1] }: GatewayReadyDispatchData) => {
        const covers = (id: string): boolean => !isBotDmId(id) && shardKeyOf(id) % count === shard;
        inTurn(() => retention.takeRoster(shard, covers, new Set(guilds.map(({ id }) => id))));
      },
    )
    .on(GatewayDispatchEvents.GuildCreate, ({ id }: GatewayGuildCreateDispatchData) =>
      inTurn(() => retention.joined(id)),
    )
    .on(GatewayDispatchEvents.GuildDelete, ({ id, unavailable }: GatewayGuildDeleteDispatchData) => {
      if (!unavailable) inTurn(() => retention.removed(id));
    });
  client.on(Events.InteractionCreate, (interaction) => {
    if (!interaction.authorizingIntegrationOwners.userId) return;
    const serverId = serverIdOfInteraction(interaction);
    inTurn(() => retention.usedByUserInstall(serverId));
  });
  const timer = setInterval(() => inTurn(() => retention.tidy()), TIDY_EVERY_MS);
  return (): Promise<void> => {
    clearInterval(timer);
    return work;
  };
}
