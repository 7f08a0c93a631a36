import { once } from 'node:events';
import { type Client, Events, GatewayCloseCodes, PermissionFlagsBits, Status } from 'discord.js';
import type { Clock } from '../clock/clock.ts';
import type { Shards } from '../clock/deadlines.ts';
import { within } from '../clock/within.ts';
import { definitionOf } from '../commands/feature.ts';
import { GatewayProbe } from './gateway-probe.ts';
import { InteractionGate } from './interaction-gate.ts';
import { hearInteractions } from './interactions.ts';
import { Registration } from './registration.ts';
import type { RouterParts } from './router.ts';

/** A request that Discord leaves hanging would otherwise hold up a stop for a minute. */
const DRAIN_WITHIN_MS = 6500;
const LEAVE_WITHIN_MS = 750;
const STOP_WITHIN_MS = 8000;
/** After this the start goes on, and the registration beside it. */
const REGISTER_WITHIN_MS = 5000;

function shardsOf({ ws, options }: Client): Shards {
  return { ids: [...ws.shards.keys()], count: options.shardCount ?? 1 };
}

export interface BotParts extends RouterParts {
  client: Client;
  clock: Clock;
}

/** The bot's life on the gateway: logging in, hearing interactions, and leaving without dropping one. */
export class Bot {
  /** Rejects when Discord ends the connection for good. */
  readonly dismissed: Promise<never>;
  private readonly parts: BotParts;
  private readonly gate: InteractionGate;
  private readonly registration: Registration;
  private jobStoppers: (() => Promise<void>)[] = [];

  constructor(parts: BotParts) {
    this.parts = parts;
    this.gate = new InteractionGate(parts);
    const { client, services, clock, log } = parts;
    this.registration = new Registration(client.rest, log, services.isArcadeOn);
    const lost = (shard: number): void => {
      this.gate.reconnecting.add(shard);
      clock.gatewayLost(shard);
    };
    const back = (shard: number): void => {
      this.gate.reconnecting.delete(shard);
      clock.gatewayBack(shard);
    };
    const probe = new GatewayProbe(client, back);
    hearInteractions(client, (interaction) => this.gate.receive(interaction));
    client
      // The first shard plays while the others wait to log in, and their clocks wait with them.
      .once(Events.Raw, (_packet: unknown, firstShard: number) => {
        const shards = shardsOf(client);
        for (const shard of shards.ids) if (shard !== firstShard) clock.gatewayLost(shard);
        clock.start(shards, services.turns, probe);
      })
      .once(Events.ClientReady, () => {
        this.jobStoppers = services.features.flatMap(
          ({ start }) => start?.(services, shardsOf(client)) ?? [],
        );
      })
      .on(Events.ShardReconnecting, lost)
      .on(Events.ShardReady, back)
      .on(Events.ShardResume, back)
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

  get isStopping(): boolean {
    return this.gate.isClosed;
  }

  /** Play needs no permission at all. These are for announcements, and for a message whose tokens have expired. */
  get inviteLink(): string {
    const clientId = this.parts.client.application?.id;
    const { ViewChannel, SendMessages, SendMessagesInThreads, AttachFiles } = PermissionFlagsBits;
    const permissions = ViewChannel | SendMessages | SendMessagesInThreads | AttachFiles;
    return `https://discord.com/oauth2/authorize?client_id=${clientId}&scope=bot+applications.commands&permissions=${permissions}`;
  }

  /** Adds the app to one's own account, if the Developer Portal allows that. */
  get userInstallLink(): string | undefined {
    if (!this.registration.allowsUserInstall) return undefined;
    const clientId = this.parts.client.application?.id;
    return `https://discord.com/oauth2/authorize?client_id=${clientId}&scope=applications.commands&integration_type=1`;
  }

  async logIn(token: string): Promise<void> {
    const { client, services } = this.parts;
    const ready = new Promise<Client<true>>((resolve) => client.once(Events.ClientReady, resolve));
    await client.login(token);
    const { application } = await Promise.race([ready, this.dismissed]);
    const commands = services.features
      .flatMap((feature) => feature.commands ?? [])
      .map((command) => definitionOf(command, services));
    await within(REGISTER_WITHIN_MS, this.registration.register(application.id, commands));
  }

  async stop(): Promise<void> {
    const { client, log } = this.parts;
    const stopBy = performance.now() + STOP_WITHIN_MS;
    this.registration.stop();
    if (!(await within(DRAIN_WITHIN_MS, this.drain()))) log.warn('Stopping with work still in flight');
    // A client that is leaving loses its token, but a refusal needs none.
    await within(LEAVE_WITHIN_MS, client.destroy());
    await within(stopBy - performance.now(), this.gate.refusalsSent());
  }

  private async drain(): Promise<true> {
    const { services, clock } = this.parts;
    await Promise.all([clock.stop(), this.gate.close()]);
    await services.turns.idle();
    await Promise.all(this.jobStoppers.map((stop) => stop()));
    await services.announcer.idle();
    return true;
  }
}
