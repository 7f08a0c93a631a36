import { type Campaign, entry } from '../../game/kernel/campaign.ts';
import type { Picture } from '../../game/kernel/picture.ts';
import { SIDES } from '../../game/modes/dungeon/deal.ts';
import { depthPicture, victoryPicture } from '../../game/modes/dungeon/picture.ts';
import { encountersInUse } from '../../game/modes/dungeon/rotation.ts';

/** Each room that can be dealt, at the first depth where it can be. */
export function dungeonScenes(campaign: Campaign): (Picture | undefined)[] {
  const depths = Object.values(campaign.depths);
  const rooms = [...new Set(depths.flatMap((depth) => depth.rooms))].map((id) => {
    const number = depths.findIndex((depth) => depth.rooms.includes(id)) + 1;
    return depthPicture(
      campaign,
      entry(campaign, 'rooms', id),
      number,
      number < depths.length ? [...SIDES] : [],
    );
  });
  return [...rooms, victoryPicture(campaign)];
}

/** A room where a descent may have this monster fought. */
export function lairOf(campaign: Campaign, monsterId: string): Picture | undefined {
  const encounter = encountersInUse(campaign).findLast(([, { monster }]) => monster === monsterId)?.[1];
  if (!encounter) return undefined;
  const [number] = encounter.depths;
  const roomId = encounter.room ?? Object.values(campaign.depths)[number - 1]?.rooms[0] ?? '';
  return depthPicture(campaign, entry(campaign, 'rooms', roomId), number, []);
}
