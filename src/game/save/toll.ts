import type { Campaign } from '../campaign/schema/campaign.ts';
import type { GameState, Toll } from '../kernel/state.ts';

/** Charges a loaded state for the turns, hints and defeats that came after it was saved. */
export function chargeToll(campaign: Campaign, saved: GameState, latest: Toll): GameState {
  const penalty = (latest.defeats - saved.toll.defeats) * campaign.about.points.defeat;
  return { ...saved, toll: latest, score: Math.max(0, saved.score - penalty) };
}
