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

export function isPrivate({ flags }: Post): boolean {
  return (flags & Flag.ephemeral) !== 0;
}

/** The game that a message's buttons play, if they play one. */
export function runOf(post: Post): string | undefined {
  return buttonsOf(post)
    .map(({ custom_id }) => /^run\|([^|]+)/.exec(custom_id)?.[1])
    .find(Boolean);
}

/**
 * Where the part of a container begins that must stay in sight: its closing rows, with the one text that a
 * divider sets above them. A list that has rows among its texts has no such part.
 */
export function footStart(parts: readonly Part[]): number | undefined {
  const rows = parts.findLastIndex(({ type }) => type !== Kind.row) + 1;
  if (rows === 0 || rows === parts.length) return undefined;
  if (rows > 2 && parts[rows - 2]?.type === Kind.separator) return rows - 2;
  return parts.slice(0, rows).some(({ type }) => type === Kind.row) ? undefined : rows;
}

/** Texts and the descriptions of pictures, whose addresses change even when they do not. */
export function wordsOf(parts: readonly Part[]): string {
  const words = flatten(parts).flatMap((part) => {
    if (part.type === Kind.gallery) return part.items.map(({ description }) => description);
    return part.type === Kind.text ? part.content : [];
  });
  return words.join('\n');
}

export function writtenAt({ edited_timestamp, timestamp }: Post): number {
  return Date.parse(edited_timestamp ?? timestamp);
}
