import type { Campaign } from '../src/game/kernel/campaign.ts';
import type { Input } from '../src/game/kernel/choice.ts';
import type { GameState } from '../src/game/kernel/state.ts';
import type { Message } from '../src/playground/discord/local-discord.ts';
import { componentsOf, textOf } from '../test/support/player.ts';

/** A move that a player sent, whether or not it was answered. */
export interface Move {
  at: number;
  /** Of the screen that the player was looking at. */
  revision: number;
  input: Input;
}

/** A game screen, as Discord showed it. */
export interface Sight {
  at: number;
  revision: number;
  text: string;
  /** When the player asked for it. An edit that nobody asked for has none. */
  askedAt?: number;
}

/** All that one player did and saw, oldest first. */
export interface Diary {
  name: string;
  campaign: Campaign;
  seed: number;
  moves: Move[];
  sights: Sight[];
  /** When the storm was over and the player had waited long enough for any timeout. */
  closedAt: number;
  /** What the database held in the end. It is only ever compared, never believed. */
  stored?: GameState;
}

/** A time in which the bot was running, connected and had its database. */
export interface Span {
  from: number;
  to: number;
}

export interface StormRecord {
  clockMs: number;
  diaries: Diary[];
  uptime: Span[];
}

/** Reads a message as a player would. Gives nothing for a note. */
export function sightOf(message: Message): (Sight & { runId: string }) | undefined {
  const control = componentsOf(message).find(({ custom_id }) => custom_id?.startsWith('run|'));
  const [, runId, revision] = control?.custom_id?.split('|') ?? [];
  return runId ? { at: Date.now(), runId, revision: Number(revision), text: textOf(message) } : undefined;
}

export function hasCountdown({ text }: Sight): boolean {
  return text.includes('Time runs out');
}
