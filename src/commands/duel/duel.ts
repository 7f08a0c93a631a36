import { DAY_MS } from '../../runs/calendar.ts';
import { Queues } from '../../runs/queues.ts';
import type { MessageHandle } from '../../runs/run.ts';

/** To answer a challenge, and then again to play. */
export const DUEL_MS = DAY_MS;
export const MOST_OPEN_CHALLENGES = 5;

export type OpenStatus = 'challenged' | 'accepted';
/** A duel is `erased` once either duellist has deleted their data. */
export type ClosedStatus = 'decided' | 'declined' | 'withdrawn' | 'lapsed' | 'erased';

export interface Duellist {
  userId: string;
  name: string;
  /** `started` begins with the first move, not with the first look. */
  progress: 'unplayed' | 'started' | 'finished';
  score: number;
  turns: number;
  recap: string;
  /** What this duel added to the board. */
  points: number;
}

export interface Duel {
  id: string;
  serverId: string;
  campaignId: string;
  seed: number;
  status: OpenStatus | ClosedStatus;
  /** While it is open, when it lapses. Once it is closed, when it is deleted. */
  dueAt: number;
  closedAt: number | null;
  /** The ways to its public message, newest first. */
  handles: MessageHandle[];
  /** The challenger first. An erased duel has fewer than two. */
  duellists: Duellist[];
}

/** By a duel's id, keeps an older screen from landing on a newer one. By a server's, keeps challenges within their limits. */
export const duelQueues = new Queues();

export function isOpen({ closedAt, dueAt }: Duel): boolean {
  return closedAt === null && dueAt > Date.now();
}

export function duellistOf({ duellists }: Duel, id: string): Duellist | undefined {
  return duellists.find(({ userId }) => userId === id);
}

export function opponentOf({ duellists }: Duel, id: string): Duellist | undefined {
  return duellists.find(({ userId }) => userId !== id);
}

export function isChallenger({ duellists: [challenger] }: Duel, userId: string): boolean {
  return challenger?.userId === userId;
}

/** The winner and the loser, or nothing for a draw. */
export function placingsOf({ duellists }: Duel): [Duellist, Duellist] | undefined {
  const [first, second] = duellists.toSorted((a, b) => b.score - a.score);
  return first && second && first.score > second.score ? [first, second] : undefined;
}
