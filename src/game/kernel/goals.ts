import type { Campaign } from '../content/schema/campaign.ts';
import { holds } from './conditions.ts';
import type { Game } from './state.ts';

export function currentGoal({ campaign, state }: Game): Campaign['about']['goals'][number] | undefined {
  return campaign.about.goals.find(({ until }) => !until || !holds(state, until));
}
