import { findBundledCampaign } from '../app/campaign-files.ts';
import { Failure } from '../app/failure.ts';
import { start } from '../game/engine.ts';
import { walkthrough } from '../game/solve/walkthrough.ts';

export function solve(campaignId: string, seed: number): void {
  const campaign = findBundledCampaign(campaignId);
  const turns = walkthrough(campaign, start(campaign, seed));
  if (!turns) throw new Failure(`Found no way to win ${campaign.about.id} with seed ${seed}`);
  console.log(turns.map(({ typed }) => typed).join('\n'));
}
