import type { Room } from '../../exploration/rooms.ts';
import { type Campaign, entry } from '../../kernel/campaign.ts';
import type { Picture } from '../../kernel/picture.ts';
import type { Game } from '../../kernel/state.ts';
import { roomPicture, settingOf, type Titled } from '../../pictures/place.ts';
import type { MonsterLook } from '../../pictures/schema.ts';
import { doorwaysOf } from './contents.ts';
import type { RoomFrame } from './schema.ts';

export interface StandoffPicture extends Titled {
  kind: 'standoff';
  foe: MonsterLook;
}

export function standoffPicture(campaign: Campaign, room: Room): StandoffPicture | undefined {
  const setting = settingOf(campaign, room);
  if (!setting || !room.gate) return undefined;
  const monster = entry(campaign, 'monsters', room.gate.monster);
  if (!monster.picture) return undefined;
  return {
    kind: 'standoff',
    alt: `${room.gate.name}. The ${monster.name} bars the way.`,
    title: monster.name,
    caption: room.gate.name,
    setting,
    foe: monster.picture,
  };
}

export function pictureOfFrame(game: Game, frame: RoomFrame): Picture | undefined {
  const { campaign } = game;
  const room = entry(campaign, 'rooms', frame.id);
  if (frame.awaiting?.kind === 'guardian') {
    return standoffPicture(campaign, room) ?? roomPicture(campaign, room, []);
  }
  return roomPicture(campaign, room, room.ending ? [] : doorwaysOf(game, frame.id));
}

declare module '../../kernel/picture.ts' {
  interface Pictures {
    standoff: StandoffPicture;
  }
}
