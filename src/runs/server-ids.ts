/** Direct messages count as a private server of one. */
export function serverIdOf(guildId: string | null, userId: string): string {
  return guildId ?? `dm-${userId}`;
}

export function isGuildId(serverId: string): boolean {
  return /^\d+$/.test(serverId);
}

/** Divided by any shard count, this leaves the server's shard. Direct messages go to shard 0. */
export function shardKeyOf(serverId: string): number {
  return isGuildId(serverId) ? Number(BigInt(serverId) >> 22n) : 0;
}
