import type { Campaign } from '../kernel/campaign.ts';
import type { Palette, Scenery } from './schema.ts';

/** What every picture of one place shares. */
export interface PlaceArt {
  scenery: Scenery;
  /** A single colour stands for a palette made from it. */
  palette: Palette | string;
  /** The hero's icon, where the campaign has its own. */
  hero?: string;
  /** Tells apart places that are described alike. */
  seed?: string;
}

export interface Titled {
  alt: string;
  title: string;
  caption: string;
  setting: PlaceArt;
}

/** The scenery's own palette, if it has one, wins over the usual one. */
export function settingFor({ about }: Campaign, scenery: Scenery, usual: PlaceArt['palette']): PlaceArt {
  return { scenery, palette: scenery.palette ?? usual, hero: about.picture?.hero };
}
