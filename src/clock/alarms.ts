import { type Job, Queue, Worker } from 'bullmq';
import { Redis } from 'ioredis';
import type { Logger } from 'pino';

interface AlarmData {
  runId: string;
}

const COMMAND_TIMEOUT_MS = 1000;
const CONCURRENT_ALARMS = 50;

function queueNameOf(shard: number): string {
  return `gatebound-clock-${shard}`;
}

/** Delayed BullMQ jobs, a queue for each shard. They are only wake-up calls: the database holds the time. */
export class Alarms {
  private readonly log: Logger;
  private readonly producer: Redis;
  private readonly consumer: Redis;
  private readonly queues = new Map<number, Queue<AlarmData>>();
  private readonly workers: Worker<AlarmData>[] = [];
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

  /** A job is over once it has rung, so that slow edits at Discord hold up no other alarm. */
  listen(shard: number, ring: (runId: string) => void): void {
    this.open(shard);
    const worker = new Worker<AlarmData>(
      queueNameOf(shard),
      async (job: Job<AlarmData>) => ring(job.data.runId),
      {
        connection: this.consumer,
        concurrency: CONCURRENT_ALARMS,
      },
    );
    this.workers.push(worker.on('error', this.noteTrouble));
  }

  /** Lets a shard's alarms be set, without hearing them. */
  open(shard: number): void {
    const queue = new Queue<AlarmData>(queueNameOf(shard), {
      connection: this.producer,
      skipWaitingForReady: true,
      skipVersionCheck: true,
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
    });
    this.queues.set(shard, queue.on('error', this.noteTrouble));
  }

  /** Never waits and never throws: the sweep covers an alarm that is lost. */
  set(shard: number, runId: string, dueAt: number): void {
    // BullMQ ignores a repeated id, so each deadline has its own. An outdated alarm rings for nothing.
    const options = { jobId: `run-${runId}-${dueAt}`, delay: Math.max(0, dueAt - Date.now()) };
    this.queues.get(shard)?.add('timeout', { runId }, options).catch(this.noteTrouble);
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
