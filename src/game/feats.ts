import type { Achievement } from './campaign/schema/achievements.ts';
import type { Campaign } from './campaign/schema/campaign.ts';
import { holds } from './kernel/conditions.ts';
import { flagged } from './kernel/flags.ts';
import { type GameState, topFrame } from './kernel/state.ts';
import { isAtPar, livesOf } from './modes/stage/records.ts';

/** A game with a limit on lives may also end in defeat. */
export function isWon({ about }: Campaign, state: GameState): boolean {
  const isLost = about.isDaily ? state.toll.defeats > 0 : topFrame(state).id === about.stage?.gameOver;
  return state.ended && !isLost;
}

function countsReach(campaign: Campaign, state: GameState, wanted: Achievement): boolean {
  const records = Object.entries(state.stage?.levels ?? {});

  return (
    livesOf(state) >= (wanted.leastLives ?? 0) &&
    records.filter(([, { hasSecret }]) => hasSecret).length >= (wanted.leastSecrets ?? 0) &&
    records.filter(([id]) => isAtPar({ campaign, state }, id)).length >= (wanted.leastPars ?? 0) &&
    (!wanted.leastNotes || flagged(state, 'note').length >= wanted.leastNotes) &&
    (!wanted.leastSolved || flagged(state, 'solved').length >= wanted.leastSolved)
  );
}

function isEarned(campaign: Campaign, state: GameState, wanted: Achievement): boolean {
  if (wanted.finished && !isWon(campaign, state)) return false;
  const { toll, hero, score } = state;
  const health = (100 * hero.health) / hero.maxHealth;
  return (
    toll.defeats <= (wanted.mostDefeats ?? Infinity) &&
    toll.turns <= (wanted.mostTurns ?? Infinity) &&
    score >= (wanted.leastScore ?? 0) &&
    health >= (wanted.leastHealth ?? 0) &&
    health <= (wanted.mostHealth ?? 100) &&
    holds(state, wanted.when) &&
    Object.values(toll.hints).reduce((sum, hints) => sum + hints, 0) <= (wanted.mostHints ?? Infinity) &&
    countsReach(campaign, state, wanted)
  );
}

/** The ids of those whose conditions hold at this moment. Keeping them is up to the caller. */
export function achievementsEarned(campaign: Campaign, state: GameState): string[] {
  return Object.entries(campaign.achievements)
    .filter(([, wanted]) => isEarned(campaign, state, wanted))
    .map(([id]) => id);
}

export function endingsOf({ rooms, dialogues }: Campaign): { id: string; name: string }[] {
  return [
    ...Object.entries(rooms).flatMap(([id, { ending, name }]) => (ending ? [{ id, name }] : [])),
    ...Object.entries(dialogues).flatMap(([id, { ending, name, title }]) =>
      ending ? [{ id, name: name ?? title ?? 'The End' }] : [],
    ),
  ];
}

export function endingReached(campaign: Campaign, state: GameState): string | undefined {
  if (!state.ended) return undefined;
  const { id } = topFrame(state);
  return endingsOf(campaign).find((ending) => ending.id === id)?.id;
}
