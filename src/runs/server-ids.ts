export interface Place {
  guildId?: string | null;
  /** The channel, if it is a group or a direct message between two people. */
  groupId?: string | null;
  userId: string;
}

/** A group counts as a small server, and direct messages with the bot as a private server of one. */
export function serverIdOf({ guildId, groupId, userId }: Place): string {
  return guildId ?? (groupId ? `group-${groupId}` : `dm-${userId}`);
}

export function isBotDmId(serverId: string): boolean {
  return serverId.startsWith('dm-');
}

export function isGroupId(serverId: string): boolean {
  return serverId.startsWith('group-');
}

export function isGuildId(serverId: string): boolean {
  return /^\d+$/.test(serverId);
}

/** Divided by any shard count, this leaves the server's shard. Groups and direct messages go to shard 0. */
export function shardKeyOf(serverId: string): number {
  return isGuildId(serverId) ? Number(BigInt(serverId) >> 22n) : 0;
}
