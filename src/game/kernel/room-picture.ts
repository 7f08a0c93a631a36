import { type Campaign, entry } from '../content/schema/campaign.ts';
import type { Room } from '../content/schema/rooms.ts';
import type { Doorway, RoomPicture, Setting } from './picture.ts';
import { settingFor } from './setting.ts';

export function settingOf(campaign: Campaign, { picture, zone }: Room): Setting | undefined {
  if (!picture) return undefined;
  const { colour, picture: zoneArt } = entry(campaign, 'zones', zone);
  return settingFor(campaign, picture, zoneArt?.palette ?? colour);
}

export function roomPicture(campaign: Campaign, room: Room, doorways: Doorway[]): RoomPicture | undefined {
  const setting = settingOf(campaign, room);
  if (!setting) return undefined;
  const exits = doorways.map(({ direction, isShut }) => (isShut ? `${direction} (shut)` : direction));
  return {
    kind: 'room',
    alt: `${room.name}. ${setting.scenery.shows}${exits.length > 0 ? ` Exits: ${exits.join(', ')}.` : ''}`,
    title: room.name,
    caption: room.ending ? 'The End' : `Room ${room.number}`,
    setting,
    doorways,
  };
}
