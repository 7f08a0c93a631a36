import { LRUCache } from 'lru-cache';
import { readSettings, type ServerSettings, writeSettings } from '../store/settings.ts';
import type { Database } from '../store/tables.ts';
import { Queues } from './queues.ts';

const SERVERS_CACHED = 10_000;

/** Each server's settings. One process serves a server, so what is cached here cannot go stale. */
export class Servers {
  private readonly db: Database;
  private readonly cache = new LRUCache<string, ServerSettings>({ max: SERVERS_CACHED });
  /** Keeps a slow read from overwriting a change, and two changes from losing one another. */
  private readonly queues = new Queues();

  constructor(db: Database) {
    this.db = db;
  }

  async settings(serverId: string): Promise<ServerSettings> {
    return this.cache.get(serverId) ?? this.queues.run(serverId, () => this.load(serverId));
  }

  change(serverId: string, changes: Partial<ServerSettings>): Promise<ServerSettings> {
    return this.queues.run(serverId, async () => {
      const settings = { ...(await this.load(serverId)), ...changes };
      await writeSettings(this.db, serverId, settings);
      this.cache.set(serverId, settings);
      return settings;
    });
  }

  forget(serverId: string): void {
    this.cache.delete(serverId);
  }

  private async load(serverId: string): Promise<ServerSettings> {
    const settings = this.cache.get(serverId) ?? (await readSettings(this.db, serverId));
    this.cache.set(serverId, settings);
    return settings;
  }
}
