import type { Logger } from 'pino';
import { Piscina } from 'piscina';
import type { ResultRequest } from '../protocol.ts';
import { Refusal } from './refusal.ts';
import type { JudgedLevel, ReplayTask, Verdict, Win } from './verdict.ts';

/** A page keeps its result and sends it again, so a long queue would only add waiting. */
const MOST_WAITING = 100;
const IDLE_THREAD_MS = 10 * 60_000;

/** Replays logs on one thread, which starts with the first result and yields its core to the chat. */
export class Replays {
  private readonly pool: Piscina<ReplayTask, Verdict>;

  constructor(workerFile: string, levels: JudgedLevel[], log: Logger) {
    this.pool = new Piscina({
      filename: workerFile,
      workerData: levels,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: IDLE_THREAD_MS,
      niceIncrement: process.platform === 'linux' ? 5 : 0,
    });
    this.pool.on('error', (error) => log.warn({ err: error }, 'The replay thread failed'));
  }

  async judge({ gameId, levelId, log }: ResultRequest, mostTicks: number): Promise<Win> {
    if (this.pool.queueSize >= MOST_WAITING) throw new Refusal('unavailable');
    const verdict = await this.pool.run({ gameId, levelId, log, mostTicks });
    if ('refusal' in verdict) throw new Refusal(verdict.refusal);
    return verdict;
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}
