import type { ArcadeLevel } from '../../../game/arcade/level.ts';
import type { LevelProgress, Progress as StoredProgress } from '../../protocol.ts';
import type { Account } from './account.ts';
import { saved } from './saved.ts';
import type { Store } from './store.ts';

export interface LevelRecord extends LevelProgress {
  /** The fastest run in this browser. */
  best?: { ticks: number; log: string };
}

/** Where Continue leads. */
export interface Bookmark {
  levelId: string;
  lives: number;
  /** The level is won, and the story after it is not finished. */
  isWon?: boolean;
}

function extreme(pick: typeof Math.min, ...values: (number | undefined)[]): number | undefined {
  const known = values.filter((value) => value !== undefined);
  return known.length > 0 ? pick(...known) : undefined;
}

function merged(old: LevelRecord | undefined, latest: LevelRecord): LevelRecord {
  return {
    hasSecret: latest.hasSecret || (old?.hasSecret ?? false),
    bestTicks: extreme(Math.min, old?.bestTicks, latest.bestTicks),
    bestScore: extreme(Math.max, old?.bestScore, latest.bestScore),
    best: latest.best && latest.best.ticks < (old?.best?.ticks ?? Infinity) ? latest.best : old?.best,
  };
}

/** What one player has done in one game. A guest's is only in the browser. */
export class Progress {
  /** The finished levels, by id. */
  readonly records: Store<Record<string, LevelRecord>>;
  /** `ended` follows The End or a game over. With none, the records say where to go on. */
  readonly bookmark: Store<Bookmark | 'ended' | null>;
  readonly #levels: ArcadeLevel[];

  constructor(account: Account, gameId: string, levels: ArcadeLevel[]) {
    this.#levels = levels;
    this.records = saved(`records.${account.storageKey}.${gameId}`, {});
    this.bookmark = saved<Bookmark | 'ended' | null>(`bookmark.${account.storageKey}.${gameId}`, null);
  }

  get score(): number {
    return this.#levels.reduce((sum, { id }) => sum + (this.records.get()[id]?.bestScore ?? 0), 0);
  }

  get secrets(): { found: number; of: number } {
    const hiding = this.#levels.filter(
      ({ isBonus, pickups }) => !isBonus && pickups.some(({ kind }) => kind === 'secret'),
    );
    return { found: hiding.filter(({ id }) => this.records.get()[id]?.hasSecret).length, of: hiding.length };
  }

  get pars(): { found: number; of: number } {
    const beaten = this.#levels.filter(
      ({ id, par }) => (this.records.get()[id]?.bestTicks ?? Infinity) <= par,
    );
    return { found: beaten.length, of: this.#levels.length };
  }

  get firstUnfinished(): ArcadeLevel | undefined {
    return this.#levels.find(({ id, isBonus }) => !isBonus && !this.isFinished(id));
  }

  isFinished(levelId: string): boolean {
    return Object.hasOwn(this.records.get(), levelId);
  }

  record(levelId: string, latest: LevelRecord): void {
    const records = this.records.get();
    this.records.set({ ...records, [levelId]: merged(records[levelId], latest) });
  }

  /** The server's account wins, so that data deleted there goes here too. Results on their way still count. */
  adopt({ levels }: StoredProgress, unsentLevelIds: string[]): void {
    const before = this.records.get();
    const kept = Object.entries(before).filter(([id]) => unsentLevelIds.includes(id));
    this.records.set(Object.fromEntries(kept));
    for (const [id, level] of Object.entries(levels)) this.record(id, level);
  }
}
