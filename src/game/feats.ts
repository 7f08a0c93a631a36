import type { Achievement } from './content/schema/achievements.ts';
import type { Campaign, Section } from './content/schema/campaign.ts';
import { holds } from './kernel/conditions.ts';
import { isSet } from './kernel/flags.ts';
import { type GameState, topFrame } from './kernel/state.ts';
import { isAtPar, LIVES, livesOf, recordOf } from './modes/platformer/records.ts';

/** A game with a limit on lives may also end in defeat. */
export function isWon({ about }: Campaign, state: GameState): boolean {
  const isLost = about.isDaily ? state.attemptCosts.defeats > 0 : livesOf(state) === 0;
  return state.ended && !isLost;
}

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
    livesKept(campaign, state) >= (wanted.leastLives ?? 0) &&
    reaches(wanted.leastSecrets, 'levels', (id) => recordOf(state, id).hasSecret) &&
    reaches(wanted.leastPars, 'levels', (id) => isAtPar({ campaign, state }, id)) &&
    reaches(wanted.leastNotes, 'notes', (id) => isSet(state, `note:${id}`)) &&
    reaches(wanted.leastSolved, 'puzzles', (id) => isSet(state, `solved:${id}`))
  );
}

function isEarned(campaign: Campaign, state: GameState, wanted: Achievement): boolean {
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
  return Object.entries(campaign.achievements)
    .filter(([, wanted]) => isEarned(campaign, state, wanted))
    .map(([id]) => id);
}

/** The ways to win. A game over is none of them. */
export function endingsOf({ about, rooms, dialogues }: Campaign): { id: string; name: string }[] {
  return [
    ...Object.entries(rooms).flatMap(([id, { ending, name }]) => (ending ? [{ id, name }] : [])),
    ...Object.entries(dialogues).flatMap(([id, { ending, name, title }]) =>
      ending && id !== about.stage?.gameOver ? [{ id, name: name ?? title ?? 'The End' }] : [],
    ),
  ];
}

export function endingReached(campaign: Campaign, state: GameState): string | undefined {
  if (!isWon(campaign, state)) return undefined;
  const { id } = topFrame(state);
  return endingsOf(campaign).find((ending) => ending.id === id)?.id;
}
