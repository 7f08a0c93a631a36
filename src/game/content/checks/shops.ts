import type { Problem } from '../problems.ts';
import { type Campaign, entry } from '../schema/campaign.ts';

export function* checkShops(campaign: Campaign): Generator<Problem> {
  for (const [id, { sells }] of Object.entries(campaign.shops)) {
    for (const itemId of sells.filter((ware) => !entry(campaign, 'items', ware).price)) {
      yield { path: ['shops', id, 'sells'], message: `"${itemId}" has no price` };
    }
  }
}
