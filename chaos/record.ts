import type { Campaign } from '../src/game/kernel/campaign.ts';
import type { Input } from '../src/game/kernel/choice.ts';
import type { GameState, PlayStyle } from '../src/game/kernel/state.ts';
import type { Message } from '../src/playground/discord/local-discord.ts';
import { componentsOf, textOf } from '../test/support/player.ts';

/** The loading of a slot that was saved at that revision. */
export interface Load {
  type: 'load';
  savedAt: number;
}

/** A move that a player sent, whether or not it was answered. */
export interface Move {
  at: number;
  /** Of the screen that the player was looking at. */
  revision: number;
  input: Input | Load;
  /** In a party, where a move is a vote, the member who cast it. */
  voter?: string;
}

/** A game screen, as Discord showed it. */
export interface Screen {
  at: number;
  runId: string;
  revision: number;
  text: string;
  /** When the player asked for it. An edit that nobody asked for has none. */
  askedAt?: number;
}

/** All that was sent and shown in one seeded game, oldest first. */
export interface GameLog {
  name: string;
  campaign: Campaign;
  seed: number;
  style?: PlayStyle;
  /** Only a party has members. */
  members?: string[];
  moves: Move[];
  screens: Screen[];
  /** By slot, the revision of the last save that the bot confirmed. */
  saves?: Record<number, number>;
  /** When the storm was over and the player had waited long enough for any timeout. */
  closedAt: number;
  /** What the database held in the end. It is only ever compared, never believed. */
  stored?: GameState;
  storedSlots?: Record<number, GameState>;
}

/** What one user saw of the daily run, and whether they deleted their data. */
export interface DailyLog {
  name: string;
  userId: string;
  screens: Screen[];
  /** When the bot confirmed the deletion. */
  deletedAt?: number;
  /** They played again after deleting. */
  hasReturned?: boolean;
  storedRuns: { id: string; revision: number }[];
  /** The tables that held the user's id in the end. */
  storedIn: string[];
}

/** A time in which the bot was running, connected and had its database. */
export interface Span {
  from: number;
  to: number;
}

export interface StormRecord {
  clockMs: number;
  games: GameLog[];
  dailies: DailyLog[];
  uptime: Span[];
}

/** Reads a message as a player would. Gives nothing for a note. */
export function screenOf(message: Message): Screen | undefined {
  const control = componentsOf(message).find(({ custom_id }) => custom_id?.startsWith('run|'));
  const [, runId, revision] = control?.custom_id?.split('|') ?? [];
  return runId ? { at: Date.now(), runId, revision: Number(revision), text: textOf(message) } : undefined;
}

export function hasCountdown({ text }: Screen): boolean {
  return text.includes('Time runs out');
}

/** The bot pauses a clock that it could not show. */
export function hasPausedClock({ text }: Screen): boolean {
  return text.includes('The clock waits for your next click');
}

/** The first screen that answers with less than one which was seen before the question, and that earlier one. */
export function findSetback(
  screens: Screen[],
  isBehind: (answer: Screen, earlier: Screen) => boolean,
): { answer: Screen; earlier: Screen } | undefined {
  for (const answer of screens) {
    const { askedAt = -1 } = answer;
    const earlier = screens.find((other) => other.at <= askedAt && isBehind(answer, other));
    if (earlier) return { answer, earlier };
  }
  return undefined;
}
