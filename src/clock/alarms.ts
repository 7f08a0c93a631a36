import { Queue, Worker } from 'bullmq';
import { Redis } from 'ioredis';
import type { Logger } from 'pino';

const COMMAND_TIMEOUT_MS = 1000;
/** Deadlines this close together share an alarm, so that a crowd costs Redis no more than a handful would. */
const SLOT_MS = 25;

function queueNameOf(shard: number): string {
  return `gatebound-clock-${shard}`;
}

/** Delayed BullMQ jobs, a queue for each shard. They are only wake-up calls: the database holds the time. */
export class Alarms {
  private readonly log: Logger;
  private readonly producer: Redis;
  private readonly consumer: Redis;
  private readonly queues = new Map<number, Queue>();
  private readonly workers: Worker[] = [];
  private readonly lastSlots = new Map<number, number>();
  private isDown = false;

  constructor(redisUrl: string, log: Logger) {
    this.log = log;
    // Without these, adding a job waits for as long as Redis is away.
    this.producer = new Redis(redisUrl, { enableOfflineQueue: false, commandTimeout: COMMAND_TIMEOUT_MS });
    this.consumer = new Redis(redisUrl, { maxRetriesPerRequest: null });
    this.consumer.on('error', this.noteTrouble);
    this.producer.on('error', this.noteTrouble).on('ready', () => {
      if (this.isDown) log.info('Redis is back');
      this.isDown = false;
    });
  }

  /** Takes at most a second, even if Redis is frozen. */
  async isAnswering(): Promise<boolean> {
    const [pong] = await Promise.allSettled([this.producer.ping()]);
    return pong.status === 'fulfilled';
  }

  listen(shard: number, ring: () => Promise<void>): void {
    this.open(shard);
    const worker = new Worker(queueNameOf(shard), ring, { connection: this.consumer });
    this.workers.push(worker.on('error', this.noteTrouble));
  }

  /** Lets a shard's alarms be set, without hearing them. */
  open(shard: number): void {
    const queue = new Queue(queueNameOf(shard), {
      connection: this.producer,
      skipWaitingForReady: true,
      skipVersionCheck: true,
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
    });
    this.queues.set(shard, queue.on('error', this.noteTrouble));
  }

  /** Never waits and never throws: the sweep covers an alarm that is lost. */
  set(shard: number, dueAt: number): void {
    const slot = Math.ceil(dueAt / SLOT_MS) * SLOT_MS;
    if (this.lastSlots.get(shard) === slot) return;
    this.lastSlots.set(shard, slot);
    // BullMQ ignores a repeated id. An outdated alarm rings for nothing.
    const options = { jobId: `due-${slot}`, delay: Math.max(0, slot - Date.now()) };
    this.queues.get(shard)?.add('alarm', {}, options).catch(this.noteTrouble);
  }

  async close(): Promise<void> {
    const closing = [
      ...this.workers.map((worker) => worker.close(true)),
      ...[...this.queues.values()].map((queue) => queue.close()),
    ];
    this.producer.disconnect();
    this.consumer.disconnect();
    await Promise.allSettled(closing);
  }

  /** One line for each outage, not one for each retry. */
  private readonly noteTrouble = (error: unknown): void => {
    if (!this.isDown) this.log.warn({ err: error }, 'Redis is away; the sweep keeps time until it is back');
    this.isDown = true;
  };
}
