import type { Campaign } from '../kernel/campaign.ts';
import type { Picture } from '../kernel/picture.ts';
import type { Titled } from './place.ts';
import type { Likeness, MonsterLook } from './schema.ts';

export interface Portrait {
  name: string;
  likeness: Likeness;
}

/** A place with no doorways, and whoever is met there. */
export interface VistaPicture extends Titled {
  kind: 'vista';
  portrait?: Portrait;
  foe?: MonsterLook;
  /** The title is set large and in the middle, as on a title page. */
  isBanner?: boolean;
}

/** Adds the alt text, which follows from the rest. */
export function vista(parts: Omit<VistaPicture, 'kind' | 'alt'>, foeName?: string): VistaPicture {
  const { title, caption, setting, portrait } = parts;
  const sentences = [
    `${[title, caption].filter(Boolean).join(', ')}.`,
    setting.scenery.shows,
    portrait && `A portrait in a gilt oval: ${portrait.name}.`,
    foeName && `In your way: ${foeName}.`,
  ];
  return { ...parts, kind: 'vista', alt: sentences.filter(Boolean).join(' ') };
}

/** The same place, with this person's portrait instead of whoever was there. */
export function withPerson(
  campaign: Campaign,
  beneath: Picture | undefined,
  personId: string | undefined,
): Picture | undefined {
  const person = campaign.people[personId ?? ''];
  if (beneath?.kind !== 'vista' || !person?.picture) return beneath;
  return vista({ ...beneath, foe: undefined, portrait: { name: person.name, likeness: person.picture } });
}

declare module '../kernel/picture.ts' {
  interface Pictures {
    vista: VistaPicture;
  }
}
