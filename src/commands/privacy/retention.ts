import { LRUCache } from 'lru-cache';
import { DAY_MS } from '../../runs/calendar.ts';
import type { Services } from '../feature.ts';
import {
  abandonedServers,
  knownServers,
  markPresent,
  markRemoved,
  markUsedByUserInstall,
} from './server-queries.ts';
import { eraseServer } from './stored-data.ts';

const KEPT_FOR_MS = 30 * DAY_MS;
const KEPT_FOR_USER_INSTALLS_MS = 180 * DAY_MS;
/** So that a click seldom costs a second write. */
const NOTE_USE_EVERY_MS = 3_600_000;
const SERVERS_REMEMBERED = 10_000;

/** Deletes a server's data 30 idle days after the bot's removal, or 180 where people use their own installs. */
export class Retention {
  private readonly services: Services;
  /** By shard. Until Discord has listed a shard's servers, any of them may have taken the bot back. */
  private readonly coverage = new Map<number, (serverId: string) => boolean>();
  private readonly useNotedAt = new LRUCache<string, number>({ max: SERVERS_REMEMBERED });

  constructor(services: Services) {
    this.services = services;
  }

  /** Discord's list of a shard's servers, those in an outage too. It shows who left while the bot was away. */
  async takeRoster(shard: number, covers: (serverId: string) => boolean, listed: Set<string>): Promise<void> {
    const unrecorded = new Set<string>();
    for (const [id, removedAt] of await knownServers(this.services.db)) {
      if (!covers(id) || listed.has(id) === (removedAt === null)) continue;
      await (listed.has(id) ? this.joined(id) : this.removed(id)).catch((error: unknown) => {
        unrecorded.add(id);
        this.services.log.warn({ err: error, serverId: id }, 'The list of servers is behind');
      });
    }
    // A server whose return could not be recorded must not be deleted as if it were still gone.
    this.coverage.set(shard, (id) => covers(id) && !unrecorded.has(id));
    await this.tidy();
  }

  joined(serverId: string): Promise<void> {
    return markPresent(this.services.db, serverId);
  }

  removed(serverId: string): Promise<void> {
    return markRemoved(this.services.db, serverId, Date.now());
  }

  async usedByUserInstall(serverId: string): Promise<void> {
    const now = Date.now();
    const isNoted = now - (this.useNotedAt.get(serverId) ?? 0) < NOTE_USE_EVERY_MS;
    if (isNoted || this.services.membership.hasBot(serverId)) return;
    await markUsedByUserInstall(this.services.db, serverId, now);
    this.useNotedAt.set(serverId, now);
  }

  async tidy(): Promise<void> {
    const now = Date.now();
    for (const id of await abandonedServers(
      this.services.db,
      now - KEPT_FOR_MS,
      now - KEPT_FOR_USER_INSTALLS_MS - NOTE_USE_EVERY_MS,
    )) {
      if (![...this.coverage.values()].some((covers) => covers(id))) continue;
      await eraseServer(this.services.db, this.services.features, id).catch((error: unknown) =>
        this.services.log.warn({ err: error, serverId: id }, 'A server’s data could not be deleted'),
      );
      this.services.servers.forget(id);
    }
  }
}
