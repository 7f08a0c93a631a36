import { publishCampaign, readCampaign } from '../db/campaigns.ts';
import type { Database } from '../db/tables.ts';
import type { Campaign } from '../game/kernel/campaign.ts';

/** The campaigns on offer, read once from the store and kept. */
export class Catalog {
  readonly all: Campaign[];
  /** Those that `/play` offers. */
  readonly listed: Campaign[];
  readonly lead: Campaign;
  /** The campaign that is dealt afresh from each seed, if there is one. */
  readonly descent?: Campaign;

  private constructor(campaigns: Campaign[]) {
    const ordered = campaigns.toSorted((a, b) => a.about.order - b.about.order);
    this.listed = ordered.filter(({ about }) => !about.isDaily);
    this.all = [...new Set([...this.listed, ...ordered])];
    this.lead = this.listed[0] as Campaign;
    this.descent = ordered.find(({ about }) => about.isDaily);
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
