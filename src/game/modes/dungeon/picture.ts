import type { Campaign } from '../../content/schema/campaign.ts';
import type { Room } from '../../content/schema/rooms.ts';
import type { Picture, RoomPicture } from '../../kernel/picture.ts';
import { roomPicture } from '../../kernel/room-picture.ts';
import { settingFor } from '../../kernel/setting.ts';
import { vista } from '../../kernel/vista.ts';
import type { Side } from './deal.ts';

const DAWN = '#ffd878';

export function depthPicture(
  campaign: Campaign,
  room: Room,
  number: number,
  sides: Side[],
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
