import type { Campaign } from '../kernel/campaign.ts';
import type { Titled } from './place.ts';
import { settingFor } from './place.ts';
import type { Palette } from './schema.ts';

export interface DefeatPicture extends Titled {
  kind: 'defeat';
}

const BLOOD_AND_ASH: Palette = ['#16060a', '#5c141c', '#d8584c'];

export function defeatPicture(campaign: Campaign): DefeatPicture | undefined {
  const scenery = campaign.about.picture?.defeat;
  if (!scenery) return undefined;
  return {
    kind: 'defeat',
    alt: `Defeat. ${scenery.shows}`,
    title: 'Defeat',
    caption: 'You lost the battle',
    setting: settingFor(campaign, scenery, BLOOD_AND_ASH),
  };
}

declare module '../kernel/picture.ts' {
  interface Pictures {
    defeat: DefeatPicture;
  }
}
