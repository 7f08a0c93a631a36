import type { Problem } from '../problems.ts';
import type { Campaign } from '../schema/campaign.ts';

export function* checkGoals(campaign: Campaign): Generator<Problem> {
  if (campaign.about.goals.at(-1)?.until)
    yield { path: ['about', 'goals'], message: 'the last goal has no "until"' };
}
