import { z } from 'zod';
import { isWon } from './endings.ts';
import type { Campaign, Section } from './kernel/campaign.ts';
import { flagged, holds, isSet } from './kernel/conditions.ts';
import { condition, count, label, text } from './kernel/schema.ts';
import type { GameState } from './kernel/state.ts';
import { isAtPar, LIVES, livesOf, recordOf } from './modes/platformer/records.ts';

const GOALS = [
  'when',
  'finished',
  'leastScore',
  'leastSolved',
  'leastNotes',
  'leastSecrets',
  'leastPars',
  'leastUnhurt',
  'leastCancelled',
];

const limit = z.int().min(0).optional();

/** Earned at the first moment when every key that is present holds. */
export const achievement = z
  .strictObject({
    name: label,
    text: text.pipe(z.string().max(69, 'an achievement is told in under 70 characters')),
    when: condition.optional(),
    /** The game has been won. */
    finished: z.literal(true).optional(),
    /** The only style in which it is earned. */
    style: z.literal('tactical').optional(),
    /** Scored fights won without a wound, and kinds of monster that have had an act cancelled. */
    leastUnhurt: count.optional(),
    leastCancelled: count.optional(),
    mostDefeats: limit,
    mostHints: limit,
    mostTurns: limit,
    leastScore: count.optional(),
    leastSolved: count.optional(),
    leastNotes: count.optional(),
    leastSecrets: count.optional(),
    /** Levels won in no more clicks than their par. */
    leastPars: count.optional(),
    /** Where lives last the run, one that a load gave back is still lost. */
    leastLives: count.optional(),
    /** Both in percent of full health. */
    leastHealth: count.max(100).optional(),
    mostHealth: count.max(100).optional(),
  })
  .refine((wanted: object): boolean => GOALS.some((key) => key in wanted), {
    error: `it needs one of ${GOALS.join(', ')}, or it is earned by starting`,
  });
export type Achievement = z.output<typeof achievement>;

/** A load gives lives back, but they were lost all the same. */
function livesKept({ about }: Campaign, state: GameState): number {
  const neverLost = about.stage?.lives === 'run' ? Math.max(0, LIVES - state.attemptCosts.defeats) : LIVES;
  return Math.min(livesOf(state), neverLost);
}

/** Counts only what the campaign has today, so that nothing counts under both an old and a new id. */
function countsReach(campaign: Campaign, state: GameState, wanted: Achievement): boolean {
  const reaches = (least: number | undefined, section: Section, test: (id: string) => boolean): boolean =>
    !least || Object.keys(campaign[section]).filter(test).length >= least;
  return (
    (!wanted.leastUnhurt || flagged(state, 'unhurt').length >= wanted.leastUnhurt) &&
    reaches(wanted.leastCancelled, 'monsters', (id) => isSet(state, `cancelled:${id}`)) &&
    livesKept(campaign, state) >= (wanted.leastLives ?? 0) &&
    reaches(wanted.leastSecrets, 'levels', (id) => recordOf(state, id).hasSecret) &&
    reaches(wanted.leastPars, 'levels', (id) => isAtPar({ campaign, state }, id)) &&
    reaches(wanted.leastNotes, 'notes', (id) => isSet(state, `note:${id}`)) &&
    reaches(wanted.leastSolved, 'puzzles', (id) => isSet(state, `solved:${id}`))
  );
}

function isEarned(campaign: Campaign, state: GameState, wanted: Achievement): boolean {
  if (wanted.style && wanted.style !== state.style) return false;
  if (wanted.finished && !isWon(campaign, state)) return false;
  const { attemptCosts, hero, score } = state;
  const health = (100 * hero.health) / hero.maxHealth;
  return (
    attemptCosts.defeats <= (wanted.mostDefeats ?? Infinity) &&
    attemptCosts.turns <= (wanted.mostTurns ?? Infinity) &&
    score >= (wanted.leastScore ?? 0) &&
    health >= (wanted.leastHealth ?? 0) &&
    health <= (wanted.mostHealth ?? 100) &&
    holds(state, wanted.when) &&
    Object.values(attemptCosts.hints).reduce((sum, hints) => sum + hints, 0) <=
      (wanted.mostHints ?? Infinity) &&
    countsReach(campaign, state, wanted)
  );
}

/** The ids of those whose conditions hold at this moment. Keeping them is up to the caller. */
export function achievementsEarned(campaign: Campaign, state: GameState): string[] {
  const { achievements } = campaign;
  return Object.keys(achievements).filter((id) => isEarned(campaign, state, achievements[id] as Achievement));
}
