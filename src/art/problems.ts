import type { Scenery } from '../game/campaign/schema/art.ts';
import type { Campaign } from '../game/campaign/schema/campaign.ts';
import { hasIcon } from './icons.ts';

function iconsIn(scenery: Scenery | undefined): (string | undefined)[] {
  return [scenery?.subject, scenery?.crowd, ...(scenery?.props ?? [])].map((part) => part?.icon);
}

/** What the schema cannot know: whether each icon exists. */
export function pictureProblems({ about, rooms, monsters }: Campaign): string[] {
  const unknown = (owner: string, icons: (string | undefined)[] = []): string[] =>
    [...new Set(icons)]
      .filter((icon) => icon !== undefined && !hasIcon(icon))
      .map((icon) => `${about.id}: ${owner}.picture: there is no icon called "${icon}"`);
  return [
    ...unknown('about', [about.picture?.hero, ...iconsIn(about.picture?.defeat)]),
    ...Object.entries(rooms).flatMap(([id, { picture }]) => unknown(`rooms.${id}`, iconsIn(picture))),
    ...Object.entries(monsters).flatMap(([id, { picture }]) =>
      unknown(
        `monsters.${id}`,
        picture?.figures.map(({ icon }) => icon),
      ),
    ),
  ];
}
