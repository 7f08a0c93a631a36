import type { Room } from '../../exploration/rooms.ts';
import type { Campaign } from '../../kernel/campaign.ts';
import type { Picture } from '../../kernel/picture.ts';
import { type RoomPicture, roomPicture, settingFor } from '../../pictures/place.ts';
import { vista } from '../../pictures/vista.ts';
import type { DoorSide } from './deal.ts';

const DAWN = '#ffd878';

export function depthPicture(
  campaign: Campaign,
  room: Room,
  number: number,
  sides: DoorSide[],
): RoomPicture | undefined {
  const doorways = sides.map((direction) => ({ direction, isShut: false }));
  const picture = roomPicture(campaign, room, doorways);
  return picture && { ...picture, caption: `Room ${number} of ${Object.keys(campaign.depths).length}` };
}

export function victoryPicture(campaign: Campaign): Picture | undefined {
  const scenery = campaign.about.picture?.victory;
  if (!scenery) return undefined;
  const setting = settingFor(campaign, scenery, DAWN);
  return vista({ title: 'The End', caption: '', isBanner: true, setting });
}
