import type { Palette } from '../content/schema/art.ts';
import type { Campaign } from '../content/schema/campaign.ts';
import type { DefeatPicture } from './picture.ts';
import { settingFor } from './setting.ts';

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
