import type { Logger } from 'pino';
import { type Deadline, extendDeadlines, overdue, type Shards } from '../store/deadlines.ts';
import type { Database } from '../store/tables.ts';
import type { Alarms } from './alarms.ts';

export interface ClockOptions {
  db: Database;
  log: Logger;
  turnMs: number;
  sweepMs: number;
  alarms?: Alarms;
}

/** Neither method may reject. */
export interface ClockListener {
  /** May be called early, late or twice: the run's row says whether time is really up. */
  expire(runId: string): Promise<void>;
  /** The countdown that the player sees is out of date. */
  refresh(runId: string): Promise<void>;
}

const MOST_PER_SWEEP = 2000;

/** A sweep this late means that the process itself was frozen, as on a laptop that slept. */
const FROZEN_AFTER_MS = 3000;

/** Times this process's shards, and sees to it that nobody loses a battle because the bot was away. */
export class Clock {
  private readonly options: ClockOptions;
  private shards: Shards = { ids: [], count: 1 };
  private listener?: ClockListener;
  private timer?: NodeJS.Timeout;
  private lastSweepAt = Date.now();
  private readonly offline = new Set<number>();
  /** Shards whose running clocks must get their full time back before anything else happens. */
  private readonly owed = new Set<number>();
  private repaying?: Promise<void>;
  private readonly ringing = new Set<string>();

  constructor(options: ClockOptions) {
    this.options = options;
  }

  start(shards: Shards, listener: ClockListener): void {
    this.shards = shards;
    this.listener = listener;
    this.noteAbsence();
    for (const shard of shards.ids) this.options.alarms?.listen(shard, (runId) => this.ring(shard, runId));
    this.timer = setInterval(() => void this.sweep(), this.options.sweepMs);
    void this.sweep();
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    this.listener = undefined;
    await this.options.alarms?.close();
  }

  /** When a turn that begins now will end. */
  nextDeadline(): number {
    return Date.now() + this.options.turnMs;
  }

  arm({ runId, shardKey }: Deadline, dueAt: number): void {
    this.options.alarms?.set(shardKey % this.shards.count, runId, dueAt);
  }

  gatewayLost(shard: number): void {
    this.offline.add(shard);
    this.owed.add(shard);
  }

  gatewayBack(shard: number): void {
    this.offline.delete(shard);
  }

  /** For a while, no player could have moved. */
  noteAbsence(): void {
    for (const shard of this.shards.ids) this.owed.add(shard);
  }

  /** Call before judging a deadline. Clicks replayed on a resume come before the gateway counts as back. */
  async settle(shardKey: number): Promise<void> {
    this.noticeFreeze();
    const shard = shardKey % this.shards.count;
    while (this.repaying) await this.repaying;
    if (!this.owed.has(shard)) return;
    this.repaying = this.repay(shard).finally(() => {
      this.repaying = undefined;
    });
    await this.repaying;
  }

  private noticeFreeze(): void {
    if (Date.now() - this.lastSweepAt < this.options.sweepMs + FROZEN_AFTER_MS) return;
    this.lastSweepAt = Date.now();
    this.noteAbsence();
  }

  private async repay(shard: number): Promise<void> {
    const dueAt = this.nextDeadline();
    const extended = await extendDeadlines(this.options.db, { ...this.shards, ids: [shard] }, dueAt);
    if (this.offline.has(shard)) return;
    this.owed.delete(shard);
    for (const deadline of extended) {
      this.arm(deadline, dueAt);
      void this.listener?.refresh(deadline.runId);
    }
  }

  private async ring(shard: number, runId: string): Promise<void> {
    this.noticeFreeze();
    if (this.owed.has(shard) || this.ringing.has(runId)) return;
    this.ringing.add(runId);
    await this.listener?.expire(runId);
    this.ringing.delete(runId);
  }

  private async sweep(): Promise<void> {
    this.noticeFreeze();
    this.lastSweepAt = Date.now();
    const { db, log } = this.options;
    const online = { ...this.shards, ids: this.shards.ids.filter((shard) => !this.offline.has(shard)) };
    if (online.ids.length === 0) return;
    try {
      for (const shard of online.ids) await this.settle(shard);
      for (const { runId, shardKey } of await overdue(db, online, Date.now(), MOST_PER_SWEEP)) {
        void this.ring(shardKey % online.count, runId);
      }
    } catch (error) {
      this.noteAbsence();
      log.warn({ err: error }, 'The database is away; clocks wait for it');
    }
  }
}
