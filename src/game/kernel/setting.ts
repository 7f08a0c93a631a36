import type { Scenery } from '../content/schema/art.ts';
import type { Campaign } from '../content/schema/campaign.ts';
import type { Setting } from './picture.ts';

/** The scenery's own palette, if it has one, wins over the usual one. */
export function settingFor({ about }: Campaign, scenery: Scenery, usual: Setting['palette']): Setting {
  return { scenery, palette: scenery.palette ?? usual, hero: about.picture?.hero };
}
