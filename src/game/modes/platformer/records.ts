import { z } from 'zod';
import { type Campaign, entry, type Parsed } from '../../kernel/campaign.ts';
import { isSet } from '../../kernel/conditions.ts';
import { award } from '../../kernel/hero.ts';
import type { Turn } from '../../kernel/mode.ts';
import { addTo, type Game, type GameState, whole } from '../../kernel/state.ts';
import { settingsOf } from './looks.ts';

const levelRecord = z.object({
  /** The most pickups, the secret and the best win that have been paid for. */
  gathered: whole,
  hasSecret: z.boolean(),
  best: whole,
  /** The level's clicks in the attempt's costs when its last visit ended. */
  spent: whole,
  /** The clicks of the last win, and of the quickest. */
  latest: z.int().optional(),
  fewest: z.int().optional(),
});
export type LevelRecord = z.output<typeof levelRecord>;

export const stateKeys = {
  stage: z.object({ lives: whole, levels: z.record(z.string(), levelRecord) }).optional(),
};

export const LIVES = 3;

const UNPLAYED: LevelRecord = { gathered: 0, hasSecret: false, best: 0, spent: 0 };

export function livesOf(state: GameState): number {
  return state.stage?.lives ?? LIVES;
}

export function setLives(state: GameState, lives: number): void {
  state.stage = { lives, levels: state.stage?.levels ?? {} };
}

export function recordOf(state: GameState, id: string): LevelRecord {
  return state.stage?.levels[id] ?? UNPLAYED;
}

export function updateRecord(state: GameState, id: string, changes: Partial<LevelRecord>): void {
  const levels = { ...state.stage?.levels, [id]: { ...recordOf(state, id), ...changes } };
  state.stage = { lives: livesOf(state), levels };
}

export function countClick({ attemptCosts }: GameState, id: string): void {
  attemptCosts.clicks ??= {};
  addTo(attemptCosts.clicks, id, 1);
}

/** The clicks of this visit. The attempt's costs only rise, so no restart or load gives any back. */
export function clicksIn(state: GameState, id: string): number {
  return Math.max(0, (state.attemptCosts.clicks?.[id] ?? 0) - recordOf(state, id).spent);
}

/** What was clicked in a visit that is over does not count against the next. */
export function closeVisit(state: GameState, id: string): void {
  const clicks = clicksIn(state, id);
  if (clicks > 0) updateRecord(state, id, { spent: recordOf(state, id).spent + clicks });
}

export function recordWin(turn: Turn, id: string): void {
  const { campaign, state } = turn;
  const { points } = settingsOf(campaign);
  const { best, fewest, spent } = recordOf(state, id);
  const clicks = clicksIn(state, id);
  const over = Math.max(0, clicks - entry(campaign, 'levels', id).par);
  const worth = points.level + points.life * livesOf(state) + Math.max(0, points.par - points.click * over);
  award(turn, Math.max(0, worth - best));
  updateRecord(state, id, {
    best: Math.max(best, worth),
    spent: spent + clicks,
    latest: clicks,
    fewest: Math.min(clicks, fewest ?? clicks),
  });
}

export function hasWonLevel(state: GameState, id: string): boolean {
  return recordOf(state, id).latest !== undefined;
}

export function isAtPar({ campaign, state }: Game, id: string): boolean {
  return (recordOf(state, id).fewest ?? Infinity) <= (campaign.levels[id]?.par ?? 0);
}

declare module '../../kernel/state.ts' {
  interface GameState extends Parsed<typeof stateKeys> {}
}

/** The levels of the story, in order. */
export function storyOf({ about, levels }: Campaign): string[] {
  const story = new Set([about.start]);
  for (const id of story) story.add(levels[id]?.next ?? id);
  return [...story];
}

/** The first level that the player has not yet gone on from. */
export function frontierOf({ campaign, state }: Game): string {
  const story = storyOf(campaign);
  return story.find((id) => !isSet(state, `passed:${id}`)) ?? (story.at(-1) as string);
}

export function pickableLevels({ campaign, state }: Game): string[] {
  if (!settingsOf(campaign).picker) return [];
  const story = storyOf(campaign);
  const isComplete = story.every((id) => !campaign.levels[id]?.secret || recordOf(state, id).hasSecret);
  const bonuses = Object.keys(campaign.levels).filter((id) => campaign.levels[id]?.bonus);
  return [...story.filter((id) => isSet(state, `seen:${id}`)), ...(isComplete ? bonuses : [])];
}

export function unwonBonuses(game: Game): string[] {
  return pickableLevels(game).filter((id) => game.campaign.levels[id]?.bonus && !hasWonLevel(game.state, id));
}
