import { LRUCache } from 'lru-cache';
import { Refusal } from './refusal.ts';

const KEYS_REMEMBERED = 10_000;

export interface Rate {
  burst: number;
  perSecond: number;
}

/** A token bucket for each key. */
export class RateLimit {
  private readonly rate: Rate;
  private readonly buckets = new LRUCache<string, { tokens: number; at: number }>({ max: KEYS_REMEMBERED });

  constructor(rate: Rate) {
    this.rate = rate;
  }

  take(key: string): void {
    const { burst, perSecond } = this.rate;
    const now = performance.now();
    const last = this.buckets.get(key);
    const tokens = last ? Math.min(burst, last.tokens + ((now - last.at) * perSecond) / 1000) : burst;
    if (tokens < 1) throw new Refusal('too-fast');
    this.buckets.set(key, { tokens: tokens - 1, at: now });
  }
}
