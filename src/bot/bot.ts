import { once } from 'node:events';
import { type Client, Events, GatewayCloseCodes, PermissionFlagsBits, Routes, Status } from 'discord.js';
import type { Logger } from 'pino';
import type { Clock } from '../clock/clock.ts';
import { definitionOf, type Services } from '../commands/command.ts';
import { COMMANDS } from '../commands/index.ts';
import type { DayResults } from './day-results.ts';
import { route } from './router.ts';

export interface BotParts {
  client: Client;
  services: Services;
  clock: Clock;
  dayResults: DayResults;
  log: Logger;
}

/** The bot's life on the gateway: logging in, hearing interactions, and leaving without dropping one. */
export class Bot {
  /** Rejects when Discord ends the connection for good. */
  readonly dismissed: Promise<never>;
  private readonly parts: BotParts;
  private readonly inFlight = new Set<Promise<void>>();

  constructor(parts: BotParts) {
    this.parts = parts;
    const { client, services, clock, log } = parts;
    client
      .on(Events.InteractionCreate, (interaction) => {
        const handling = route(services, log, interaction).finally(() => this.inFlight.delete(handling));
        this.inFlight.add(handling);
      })
      .once(Events.ClientReady, ({ ws, options }) => {
        const shards = { ids: [...ws.shards.keys()], count: options.shardCount ?? 1 };
        clock.start(shards, services.sessions);
        parts.dayResults.start(shards);
      })
      .on(Events.ShardReconnecting, (shard) => clock.gatewayLost(shard))
      .on(Events.ShardReady, (shard) => clock.gatewayBack(shard))
      .on(Events.ShardResume, (shard) => clock.gatewayBack(shard))
      .on(Events.ShardError, (error, shard) => log.warn({ err: error, shard }, 'Gateway trouble'))
      .on(Events.Error, (error) => log.error({ err: error }, 'Client trouble'));
    this.dismissed = once(client, Events.ShardDisconnect).then(([{ code }, shard]) => {
      clock.gatewayLost(shard);
      throw new Error(`Discord closed the connection for good: ${GatewayCloseCodes[code] ?? code}`);
    });
    // Only whoever runs the bot for long needs to listen.
    this.dismissed.catch(() => undefined);
  }

  get isConnected(): boolean {
    const { client } = this.parts;
    return client.isReady() && client.ws.shards.every(({ status }) => status === Status.Ready);
  }

  /** Play needs no permission at all. These two are for announcements. */
  get inviteLink(): string {
    const clientId = this.parts.client.application?.id;
    const permissions = PermissionFlagsBits.ViewChannel | PermissionFlagsBits.SendMessages;
    return `https://discord.com/oauth2/authorize?client_id=${clientId}&scope=bot+applications.commands&permissions=${permissions}`;
  }

  async logIn(token: string): Promise<void> {
    const { client, services } = this.parts;
    const ready = new Promise<Client<true>>((resolve) => client.once(Events.ClientReady, resolve));
    await client.login(token);
    const { application } = await Promise.race([ready, this.dismissed]);
    const body = COMMANDS.map((command) => definitionOf(command, services.catalog));
    await client.rest.put(Routes.applicationCommands(application.id), { body });
  }

  async stop(): Promise<void> {
    const { client, services, clock } = this.parts;
    client.removeAllListeners(Events.InteractionCreate);
    await Promise.all([clock.stop(), ...this.inFlight]);
    await services.sessions.idle();
    await this.parts.dayResults.stop();
    await client.destroy();
  }
}
