import { publishCampaign, readCampaign } from '../db/campaigns.ts';
import type { Database } from '../db/tables.ts';
import type { Campaign } from '../game/kernel/campaign.ts';

/** The campaigns on offer, read once from the store and kept. */
export class Catalog {
  /** Those that `/play` offers. */
  readonly all: Campaign[];
  readonly daily?: Campaign;
  readonly lead: Campaign;
  readonly withDaily: Campaign[];

  private constructor(campaigns: Campaign[]) {
    this.all = campaigns.filter(({ about }) => !about.isDaily).sort((a, b) => a.about.order - b.about.order);
    this.daily = campaigns.find(({ about }) => about.isDaily);
    this.lead = this.all[0] as Campaign;
    this.withDaily = this.daily ? [...this.all, this.daily] : this.all;
  }

  static async publish(db: Database, campaigns: Campaign[]): Promise<Catalog> {
    const stored: Campaign[] = [];
    for (const campaign of campaigns)
      stored.push(await readCampaign(db, await publishCampaign(db, campaign)));
    return new Catalog(stored);
  }

  find(id: string | null | undefined): Campaign | undefined {
    return this.withDaily.find(({ about }) => about.id === id);
  }
}
