import { setImmediate as nextPass } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Database } from '../db/tables.ts';
import type { Alarms } from './alarms.ts';
import { extendDeadlines, overdue, type Shards } from './deadlines.ts';
import { nextRedraw, Redraws } from './redraws.ts';

export interface ClockOptions {
  db: Database;
  log: Logger;
  turnMs: number;
  sweepMs: number;
  alarms?: Alarms;
}

/** Neither method may reject. Each says whether it left the run's message with no edit owing. */
export interface ClockListener {
  /** May be called early, late or twice, and then gives nothing: the run's row says whether time is really up. */
  expire(runId: string, isStillFair: () => boolean): Promise<boolean | undefined>;
  /** What the player sees is out of date. */
  refresh(runId: string): Promise<boolean>;
}

export interface Gateway {
  /** Whether a click sent just now would have arrived. Never rejects. */
  isAlive(shard: number): Promise<boolean>;
}

const MOST_PER_SWEEP = 2000;
/** Between two such groups, clicks are heard and finished edits go out. */
const RUNG_AT_ONCE = 25;

/** A sweep this late means that the database hangs, or that the process was frozen, as on a laptop that slept. */
const FROZEN_AFTER_MS = 3000;

/** Times this process's shards, and sees to it that nobody loses a battle because the bot was away. */
export class Clock {
  private readonly options: ClockOptions;
  private shards: Shards = { ids: [], count: 1 };
  private listener?: ClockListener;
  private gateway?: Gateway;
  private readonly redraws: Redraws;
  private isSweeping = false;
  private timer?: NodeJS.Timeout;
  private lastSweepAt = Date.now();
  private readonly offline = new Set<number>();
  /** Shards whose running clocks must get their full time back before anything else happens. */
  private readonly paused = new Set<number>();
  /** How often each shard has been away, so that a wait can tell whether an absence fell within it. */
  private readonly absences = new Map<number, number>();
  private resuming?: Promise<void>;
  private readonly ringing = new Set<string>();

  constructor(options: ClockOptions) {
    this.options = options;
    this.redraws = new Redraws(options.db);
  }

  start(shards: Shards, listener: ClockListener, gateway: Gateway): void {
    this.gateway = gateway;
    this.shards = shards;
    this.listener = listener;
    this.noteAbsence();
    for (const shard of shards.ids)
      this.options.alarms?.listen(shard, () => this.ringOverdue({ ...shards, ids: [shard] }));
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

  arm(shardKey: number, dueAt: number): void {
    this.options.alarms?.set(shardKey % this.shards.count, dueAt);
  }

  gatewayLost(shard: number): void {
    this.offline.add(shard);
    this.pause(shard);
  }

  gatewayBack(shard: number): void {
    this.offline.delete(shard);
  }

  /** For a while, no player could have moved. */
  noteAbsence(): void {
    for (const shard of this.shards.ids) this.pause(shard);
  }

  /** Call before judging a deadline. Clicks replayed on a resume come before the gateway counts as back. */
  async resumeIfPaused(shardKey: number): Promise<void> {
    this.noticeFreeze();
    const shard = shardKey % this.shards.count;
    while (this.resuming) await this.resuming;
    if (!this.paused.has(shard)) return;
    this.resuming = this.resume(shard).finally(() => {
      this.resuming = undefined;
    });
    await this.resuming;
  }

  private pause(shard: number): void {
    this.paused.add(shard);
    this.absences.set(shard, (this.absences.get(shard) ?? 0) + 1);
  }

  private noticeFreeze(): void {
    if (Date.now() - this.lastSweepAt < this.options.sweepMs + FROZEN_AFTER_MS) return;
    this.lastSweepAt = Date.now();
    this.noteAbsence();
  }

  private async resume(shard: number): Promise<void> {
    const dueAt = this.nextDeadline();
    const absences = this.absences.get(shard);
    const wasOffline = this.offline.has(shard);
    const only = { ...this.shards, ids: [shard] };
    const extended = await extendDeadlines(this.options.db, only, dueAt, nextRedraw());
    if (wasOffline || absences !== this.absences.get(shard)) return;
    this.paused.delete(shard);
    if (extended.length > 0) this.arm(shard, dueAt);
    for (const { runId } of extended) this.refresh(runId);
  }

  private refresh(runId: string): void {
    void this.redraws.track(runId, () => this.listener?.refresh(runId));
  }

  private async ring(shard: number, runId: string): Promise<void> {
    this.noticeFreeze();
    // A deadline that is still on its way to the message may turn out never to be seen.
    if (this.paused.has(shard) || this.ringing.has(runId) || this.redraws.isUnderWay(runId)) return;
    this.ringing.add(runId);
    // The timeout may have to wait behind a click, and that click may find the database gone.
    const absences = this.absences.get(shard);
    const isStillFair = (): boolean => absences === this.absences.get(shard);
    if (await this.gateway?.isAlive(shard))
      await this.redraws.track(runId, () => this.listener?.expire(runId, isStillFair));
    else if (isStillFair()) {
      this.gatewayLost(shard);
      this.options.log.warn({ shard }, 'The gateway is silent; clocks wait for it');
    }
    this.ringing.delete(runId);
  }

  /** Does not wait for the edits, so that a slow Discord holds up no other deadline. */
  private async ringOverdue(shards: Shards): Promise<void> {
    const due = await overdue(this.options.db, shards, Date.now(), MOST_PER_SWEEP);
    const unrung = due.filter(({ runId }) => !this.ringing.has(runId));
    for (const [index, { runId, shardKey }] of unrung.entries()) {
      if (index > 0 && index % RUNG_AT_ONCE === 0) await nextPass();
      void this.ring(shardKey % shards.count, runId);
    }
  }

  private async sweep(): Promise<void> {
    this.noticeFreeze();
    if (this.isSweeping) return;
    this.isSweeping = true;
    const online = { ...this.shards, ids: this.shards.ids.filter((shard) => !this.offline.has(shard)) };
    try {
      if (online.ids.length > 0) await this.sweepShards(online);
    } catch (error) {
      this.noteAbsence();
      this.options.log.warn({ err: error }, 'The database is away; clocks wait for it');
    }
    this.noticeFreeze();
    this.lastSweepAt = Date.now();
    this.isSweeping = false;
  }

  private async sweepShards(online: Shards): Promise<void> {
    for (const shard of online.ids) await this.resumeIfPaused(shard);
    await this.ringOverdue(online);
    if (this.listener) for (const runId of await this.redraws.due(online)) this.refresh(runId);
  }
}
