import type { Monster } from '../../content/schema/battle.ts';
import { type Campaign, entry } from '../../content/schema/campaign.ts';
import type { Dialogue } from '../../content/schema/dialogues.ts';
import type { Picture } from '../../kernel/picture.ts';
import { settingFor } from '../../kernel/setting.ts';
import { layerArt, type StagePicture, type TableauPicture } from '../../kernel/stage-picture.ts';
import { vista, withPerson } from '../../kernel/vista.ts';

const MOONLIGHT = '#7fb0d9';

function tableauOver({ art, colour, boss, hud }: StagePicture, dialogue: Dialogue): TableauPicture {
  const { shows, cast, mood, ...own } = dialogue.tableau ?? {
    shows: 'You stop for a moment.',
    cast: [{ like: 'hero' }],
  };
  const title = dialogue.title ?? (dialogue.ending ? 'The End' : hud.level);
  return {
    kind: 'tableau',
    alt: `${title}. ${shows}`,
    title,
    colour,
    art: layerArt(art, own),
    cast,
    mood,
    progress: boss ? boss.hits / boss.of : 0,
  };
}

function ownPicture(
  campaign: Campaign,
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
    setting: settingFor(campaign, scenery, place?.setting.palette ?? MOONLIGHT),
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
  if (beneath?.kind === 'stage' && !dialogue.picture) return tableauOver(beneath, dialogue);
  const place = ownPicture(campaign, dialogue, beneath);
  const foe = foeOf(campaign, dialogue);
  if (place?.kind !== 'vista' || !foe?.picture) return withPerson(campaign, place, dialogue.person);
  return vista({ ...place, portrait: undefined, foe: foe.picture }, foe.name);
}
