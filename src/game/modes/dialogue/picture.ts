import type { Monster } from '../../campaign/schema/battle.ts';
import { type Campaign, entry } from '../../campaign/schema/campaign.ts';
import type { Dialogue } from '../../campaign/schema/dialogues.ts';
import type { Picture } from '../../kernel/picture.ts';
import { vista, withPerson } from '../../kernel/vista.ts';

const MOONLIGHT = '#7fb0d9';

function ownPicture(
  { about }: Campaign,
  { picture: scenery, title, person, ending }: Dialogue,
  beneath: Picture | undefined,
): Picture | undefined {
  if (!scenery) return beneath;
  const place = beneath && 'setting' in beneath && 'title' in beneath ? beneath : undefined;
  const isBanner = ending || (title !== undefined && !person);
  return vista({
    title: isBanner ? (title ?? 'The End') : (place?.title ?? ''),
    caption: isBanner ? '' : (place?.caption ?? ''),
    isBanner,
    setting: {
      scenery,
      palette: scenery.palette ?? place?.setting.palette ?? MOONLIGHT,
      hero: about.picture?.hero,
    },
  });
}

/** With no person named, the speaker is whoever can be fought here. */
function foeOf(campaign: Campaign, { person, options }: Dialogue): Monster | undefined {
  if (campaign.people[person ?? '']?.picture) return undefined;
  return campaign.monsters[Object.values(options).find(({ fight }) => fight)?.fight ?? ''];
}

export function dialoguePicture(
  campaign: Campaign,
  dialogueId: string,
  beneath: Picture | undefined,
): Picture | undefined {
  const dialogue = entry(campaign, 'dialogues', dialogueId);
  const place = ownPicture(campaign, dialogue, beneath);
  const foe = foeOf(campaign, dialogue);
  if (place?.kind !== 'vista' || !foe?.picture) return withPerson(campaign, place, dialogue.person);
  return vista({ ...place, portrait: undefined, foe: foe.picture }, foe.name);
}
