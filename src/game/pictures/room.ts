import type { Doorway } from '../exploration/directions.ts';
import type { Room } from '../exploration/rooms.ts';
import { type Campaign, entry } from '../kernel/campaign.ts';
import type { PlaceArt, Titled } from './place.ts';
import { settingFor } from './place.ts';

export interface RoomPicture extends Titled {
  kind: 'room';
  doorways: Doorway[];
}

export function settingOf(campaign: Campaign, { picture, zone }: Room): PlaceArt | undefined {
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

declare module '../kernel/picture.ts' {
  interface Pictures {
    room: RoomPicture;
  }
}
