import { Redis } from 'ioredis';
import type { Logger } from 'pino';

const CHANNEL_PREFIX = 'gatebound-race-';

/** Carries the news of an Activity between the processes that its people have reached. */
export class RaceBridge {
  private readonly publisher: Redis;
  private readonly subscriber: Redis;
  private readonly log: Logger;
  private readonly listeners = new Map<string, (text: string) => void>();

  constructor(redisUrl: string, log: Logger) {
    this.log = log;
    // A position is worth nothing later, so none is queued while Redis is away.
    this.publisher = new Redis(redisUrl, { enableOfflineQueue: false }).on('error', this.noteTrouble);
    this.subscriber = new Redis(redisUrl, { maxRetriesPerRequest: null })
      .on('error', this.noteTrouble)
      .on('message', (channel: string, text: string) => this.listeners.get(channel)?.(text));
  }

  async subscribe(instanceId: string, listener: (text: string) => void): Promise<void> {
    this.listeners.set(CHANNEL_PREFIX + instanceId, listener);
    await this.subscriber.subscribe(CHANNEL_PREFIX + instanceId).catch(this.noteTrouble);
  }

  unsubscribe(instanceId: string): void {
    this.listeners.delete(CHANNEL_PREFIX + instanceId);
    this.subscriber.unsubscribe(CHANNEL_PREFIX + instanceId).catch(this.noteTrouble);
  }

  publish(instanceId: string, text: string): void {
    this.publisher.publish(CHANNEL_PREFIX + instanceId, text).catch(this.noteTrouble);
  }

  close(): void {
    this.publisher.disconnect();
    this.subscriber.disconnect();
  }

  /** The clock's alarms already warn of an outage. */
  private readonly noteTrouble = (err: unknown): void =>
    this.log.debug({ err }, 'Races do not reach other processes');
}
