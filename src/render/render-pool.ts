import { hash } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { Piscina } from 'piscina';
import type { Picture } from '../game/kernel/picture.ts';

export type PictureOutcome = 'drawn' | 'cached' | 'dropped';

export interface RenderPoolOptions {
  /** The built `worker.js`. */
  workerFile: string;
  log: Logger;
  cacheBytes?: number;
  /** Hears what became of each picture that was asked for. */
  count?(outcome: PictureOutcome): void;
}

const PATIENCE_MS = 1500;
const CACHE_BYTES = 15 * 2 ** 20;
const MOST_THREADS = 4;
/** Small, so that the objects which hold gradients, paths and JPEGs are collected often. About 13 MB is live. */
const HEAP_LIMITS = { maxYoungGenerationSizeMb: 3, maxOldGenerationSizeMb: 40 };
/** About a third of a second of work. Past it, turns go out as text at once instead of queueing. */
const WAITING_PER_THREAD = 24;
/**
 * These change with every turn and are seldom seen twice. They have a smaller cache of their own and a
 * shorter queue, so that they never crowd out the places that every player passes through.
 */
const PER_TURN = {
  kinds: new Set<Picture['kind']>(['battle', 'stage']),
  cacheShare: 0.2,
  waitingPerThread: 18,
};

type ImageCache = LRUCache<string, Buffer>;

function cacheOf(bytes: number): ImageCache {
  return new LRUCache({
    maxSize: Math.ceil(bytes),
    sizeCalculation: (image: Buffer): number => image.length,
  });
}

/** Draws pictures off the main thread, and keeps the recent ones for every player to share. */
export class RenderPool {
  private readonly log: Logger;
  private readonly count: RenderPoolOptions['count'];
  private isClosed = false;
  private readonly pool: Piscina<Picture, Uint8Array>;
  private readonly cache: ImageCache;
  private readonly perTurnCache: ImageCache;
  private readonly drawing = new Map<string, Promise<Buffer | undefined>>();

  constructor({ workerFile, log, count, cacheBytes = CACHE_BYTES }: RenderPoolOptions) {
    const threads = Math.min(MOST_THREADS, Math.max(1, availableParallelism() - 1));
    this.log = log;
    this.count = count;
    this.cache = cacheOf(cacheBytes);
    this.perTurnCache = cacheOf(cacheBytes * PER_TURN.cacheShare);
    this.pool = new Piscina({
      filename: workerFile,
      minThreads: threads,
      maxThreads: threads,
      // A thread has its next pictures in hand, and so never waits for a busy main thread to send one.
      concurrentTasksPerWorker: 4,
      // A thread that waits on Atomics never returns to its event loop, where Node frees native memory.
      atomics: 'disabled',
      // Otherwise a picture can be sent to the back of the queue, time and again.
      stricterFIFO: true,
      resourceLimits: HEAP_LIMITS,
    });
    this.pool.on('error', (error) => log.warn({ err: error }, 'A drawing thread failed'));
  }

  get cachedBytes(): number {
    return this.cache.calculatedSize + this.perTurnCache.calculatedSize;
  }

  /** Gives nothing if drawing fails or is slow. A late picture still reaches the cache, for next time. */
  async draw(picture: Picture): Promise<Buffer | undefined> {
    const key = hash('sha1', JSON.stringify(picture), 'base64');
    const isPerTurn = PER_TURN.kinds.has(picture.kind);
    const cache = isPerTurn ? this.perTurnCache : this.cache;
    const cached = cache.get(key);
    if (cached) {
      this.count?.('cached');
      return cached;
    }
    const mostWaiting = isPerTurn ? PER_TURN.waitingPerThread : WAITING_PER_THREAD;
    const isBusy = this.drawing.size >= this.pool.maxThreads * mostWaiting;
    const drawing = this.drawing.get(key) ?? (isBusy ? undefined : this.begin(key, picture, cache));
    const image = await (drawing && Promise.race([drawing, sleep(PATIENCE_MS, undefined, { ref: false })]));
    this.count?.(image ? 'drawn' : 'dropped');
    return image;
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.pool.destroy();
  }

  private begin(key: string, picture: Picture, cache: ImageCache): Promise<Buffer | undefined> {
    const drawing = this.pool
      .run(picture)
      .then((bytes) => {
        const image = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
        cache.set(key, image);
        return image;
      })
      .catch((error: unknown): undefined => {
        if (!this.isClosed) this.log.warn({ err: error, picture: picture.alt }, 'A picture failed');
      })
      .finally(() => this.drawing.delete(key));
    this.drawing.set(key, drawing);
    return drawing;
  }
}
