import { findBundledCampaign } from '../app/campaign-files.ts';
import { Failure } from '../app/failure.ts';
import { hasTactics, start } from '../game/engine.ts';
import type { PlayStyle } from '../game/kernel/styles.ts';
import { walkthrough } from '../game/solve/walkthrough.ts';

export function solve(campaignId: string, seed: number, style: PlayStyle): void {
  const campaign = findBundledCampaign(campaignId);
  if (style === 'tactical' && !hasTactics(campaign))
    throw new Failure(`${campaign.about.id} has no tactical mode`);
  const turns = walkthrough(campaign, start(campaign, seed, { style }));
  if (!turns) throw new Failure(`Found no way to win ${campaign.about.id} with seed ${seed}`);
  console.log(turns.map(({ typed }) => typed).join('\n'));
}
