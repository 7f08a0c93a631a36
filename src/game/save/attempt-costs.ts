import type { Campaign } from '../content/schema/campaign.ts';
import type { AttemptCosts, GameState } from '../kernel/state.ts';

/** Charges a loaded state for the turns, hints and defeats that came after it was saved. */
export function chargeAttemptCosts(campaign: Campaign, saved: GameState, latest: AttemptCosts): GameState {
  const penalty = (latest.defeats - saved.attemptCosts.defeats) * campaign.about.points.defeat;
  return { ...saved, attemptCosts: latest, score: Math.max(0, saved.score - penalty) };
}
