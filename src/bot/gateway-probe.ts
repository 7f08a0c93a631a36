import type { EventEmitter } from 'node:events';
import { type Client, Events, GatewayOpcodes, SimpleShardingStrategy, Status } from 'discord.js';
import type { Gateway } from '../clock/clock.ts';
import { within } from '../clock/within.ts';

/** Also the least gap between two extra heartbeats: half of the 120 frames a minute that Discord allows. */
const TRUSTED_FOR_MS = 1000;
const ANSWER_WITHIN_MS = 3000;

interface Line {
  heardAt: number;
  sequence: number | null;
  asking?: Promise<boolean>;
  hear?: (isAlive: true) => void;
  isSilent?: boolean;
}

/** A connection that dies silently looks open for over a minute. This asks it, with a heartbeat out of turn. */
export class GatewayProbe implements Gateway {
  private readonly client: Client;
  private readonly onRevival: (shard: number) => void;
  private readonly lines = new Map<number, Line>();

  constructor(client: Client, onRevival: (shard: number) => void) {
    this.client = client;
    this.onRevival = onRevival;
    client
      .on(Events.Raw, ({ s }: { s: number }, shard: number) => this.heard(shard, s))
      // From here on the shard says for itself when it is back.
      .on(Events.ShardReconnecting, (shard) => {
        this.lineOf(shard).isSilent = false;
      });
    // The client does not pass acknowledgements on, but at login it hands this option the manager that emits them.
    client.options.ws = {
      ...client.options.ws,
      buildStrategy: (manager): SimpleShardingStrategy => {
        (manager as unknown as EventEmitter).on('heartbeat', ({ shardId }) => this.heard(shardId));
        return new SimpleShardingStrategy(manager);
      },
    };
  }

  async isAlive(shard: number): Promise<boolean> {
    const line = this.lineOf(shard);
    if (Date.now() - line.heardAt < TRUSTED_FOR_MS) return true;
    line.asking ??= this.ask(shard, line).finally(() => {
      line.asking = undefined;
    });
    return line.asking;
  }

  private async ask(id: number, line: Line): Promise<boolean> {
    const shard = this.client.ws.shards.get(id);
    if (shard?.status !== Status.Ready) return false;
    const answer = new Promise<true>((resolve) => {
      line.hear = resolve;
    });
    shard.send({ op: GatewayOpcodes.Heartbeat, d: line.sequence });
    const isAlive = (await within(ANSWER_WITHIN_MS, answer)) ?? false;
    line.isSilent = !isAlive && shard.status === Status.Ready;
    return isAlive;
  }

  private heard(shard: number, sequence?: number): void {
    const line = this.lineOf(shard);
    line.heardAt = Date.now();
    line.sequence = sequence ?? line.sequence;
    line.hear?.(true);
    line.hear = undefined;
    if (line.isSilent) this.onRevival(shard);
    line.isSilent = false;
  }

  private lineOf(shard: number): Line {
    const line = this.lines.get(shard) ?? { heardAt: 0, sequence: null };
    this.lines.set(shard, line);
    return line;
  }
}
