import { type APIGuildMember, type REST, RESTJSONErrorCodes, Routes } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Membership, Names } from '../ui/discord.ts';
import { hasCode } from '../ui/discord-errors.ts';

const NAMES_CACHED = 10_000;
const NAME_LIFE_MS = 10 * 60_000;
/** Discord allows three seconds for the whole answer. */
const PATIENCE_MS = 1000;
/** Beyond this, Discord is slow or limiting us, and more questions would only queue. */
const MOST_ASKED_AT_ONCE = 100;
const SNOWFLAKE = /^\d+$/;

interface Lookup {
  askedAt: number;
  name: Promise<string | null | undefined>;
}

/** Asks for members one by one, which needs no privileged intent. */
export class DiscordNames implements Names {
  private readonly rest: REST;
  private readonly membership: Membership;
  private readonly lookups = new LRUCache<string, Lookup>({ max: NAMES_CACHED });
  private unanswered = 0;

  constructor(rest: REST, membership: Membership) {
    this.membership = membership;
    this.rest = rest;
  }

  async current(serverId: string, userIds: string[]): Promise<Map<string, string | null>> {
    const names = new Map<string, string | null>();
    if (!this.membership.hasBot(serverId)) return names;
    const lookups = userIds
      .filter((userId) => SNOWFLAKE.test(serverId) && SNOWFLAKE.test(userId))
      .map(async (userId) => {
        const name = await this.lookUp(serverId, userId);
        if (name !== undefined) names.set(userId, name);
      });
    await new Promise((resolve) => {
      const timer = setTimeout(resolve, PATIENCE_MS);
      void Promise.all(lookups).then(() => resolve(clearTimeout(timer)));
    });
    // A copy, because late answers still arrive.
    return new Map(names);
  }

  forget(userId: string): void {
    for (const key of [...this.lookups.keys()]) if (key.endsWith(`/${userId}`)) this.lookups.delete(key);
  }

  private lookUp(serverId: string, userId: string): Lookup['name'] | undefined {
    const key = `${serverId}/${userId}`;
    const known = this.lookups.get(key);
    if (known && Date.now() - known.askedAt < NAME_LIFE_MS) return known.name;
    if (this.unanswered >= MOST_ASKED_AT_ONCE) return undefined;
    const name = this.ask(serverId, userId);
    this.lookups.set(key, { askedAt: Date.now(), name });
    return name;
  }

  private async ask(serverId: string, userId: string): Lookup['name'] {
    this.unanswered += 1;
    try {
      const { nick, user } = (await this.rest.get(Routes.guildMember(serverId, userId))) as APIGuildMember;
      return nick ?? user.global_name ?? user.username;
    } catch (error) {
      const { UnknownMember, UnknownUser } = RESTJSONErrorCodes;
      return hasCode(error, UnknownMember, UnknownUser) ? null : undefined;
    } finally {
      this.unanswered -= 1;
    }
  }
}
