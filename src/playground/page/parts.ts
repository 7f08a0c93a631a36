import type { APIButtonComponentWithCustomId, APIMessageComponent } from 'discord.js';
import type { Post } from '../server/protocol.ts';

// Discord's numbers are repeated here, so that the bundle takes only types from discord.js.
export const Kind = {
  row: 1,
  button: 2,
  select: 3,
  userSelect: 5,
  channelSelect: 8,
  section: 9,
  text: 10,
  thumbnail: 11,
  gallery: 12,
  file: 13,
  separator: 14,
  container: 17,
} as const;
export const Flag = { ephemeral: 1 << 6, loading: 1 << 7 } as const;

export type Part = APIMessageComponent;
export type Pressable = APIButtonComponentWithCustomId;

function flatten(parts: readonly Part[]): Part[] {
  return parts.flatMap((part) => [
    part,
    ...flatten('components' in part ? part.components : []),
    ...('accessory' in part ? [part.accessory] : []),
  ]);
}

export function buttonsOf({ components = [] }: Post): Pressable[] {
  return flatten(components).filter(
    (part): part is Pressable => part.type === Kind.button && 'custom_id' in part,
  );
}

export function hasControls({ components = [] }: Post): boolean {
  return flatten(components).some((part) => 'custom_id' in part && !('disabled' in part && part.disabled));
}

export function writtenAt({ edited_timestamp, timestamp }: Post): number {
  return Date.parse(edited_timestamp ?? timestamp);
}
