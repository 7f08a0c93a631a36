import type { Campaign } from '../game/campaign/schema/campaign.ts';
import { publishCampaign, readCampaign } from '../store/campaigns.ts';
import type { Database } from '../store/tables.ts';

/** The campaigns on offer, read once from the store and kept. */
export class Catalog {
  readonly all: Campaign[];
  readonly lead: Campaign;

  private constructor(campaigns: Campaign[]) {
    this.all = campaigns.toSorted((a, b) => a.about.order - b.about.order);
    this.lead = this.all[0] as Campaign;
  }

  static async publish(db: Database, campaigns: Campaign[]): Promise<Catalog> {
    const stored: Campaign[] = [];
    for (const campaign of campaigns)
      stored.push(await readCampaign(db, await publishCampaign(db, campaign)));
    return new Catalog(stored);
  }

  find(id: string | null | undefined): Campaign | undefined {
    return this.all.find(({ about }) => about.id === id);
  }
}
