import { abandonedServers, deleteServer, knownServers, markPresent, markRemoved } from '../store/removals.ts';
import type { Database } from '../store/tables.ts';
import { DAY_MS } from './calendar.ts';
import type { Servers } from './servers.ts';

const KEPT_FOR_MS = 30 * DAY_MS;

/** Deletes a server's data thirty days after the bot was removed from it. */
export class Retention {
  private readonly db: Database;
  private readonly servers: Servers;
  /** By shard. Until Discord has listed a shard's servers, any of them may have taken the bot back. */
  private readonly coverage = new Map<number, (serverId: string) => boolean>();

  constructor(db: Database, servers: Servers) {
    this.db = db;
    this.servers = servers;
  }

  /** Discord's list of a shard's servers, those in an outage too. It shows who left while the bot was away. */
  async takeRoster(shard: number, covers: (serverId: string) => boolean, listed: Set<string>): Promise<void> {
    for (const [id, removedAt] of await knownServers(this.db)) {
      if (!covers(id) || listed.has(id) === (removedAt === null)) continue;
      await (listed.has(id) ? this.joined(id) : this.removed(id));
    }
    this.coverage.set(shard, covers);
    await this.tidy();
  }

  joined(serverId: string): Promise<void> {
    return markPresent(this.db, serverId);
  }

  removed(serverId: string): Promise<void> {
    return markRemoved(this.db, serverId, Date.now());
  }

  async tidy(): Promise<void> {
    for (const id of await abandonedServers(this.db, Date.now() - KEPT_FOR_MS)) {
      if (![...this.coverage.values()].some((covers) => covers(id))) continue;
      await deleteServer(this.db, id);
      this.servers.forget(id);
    }
  }
}
