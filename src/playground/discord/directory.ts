import type { Channel, Seat, Server, User } from './model.ts';
import type { WallClock } from './wall-clock.ts';

/** Who and what exists: users, servers, channels, and who has left where. */
export class Directory {
  readonly bot: User;
  readonly users = new Map<string, User>();
  /** Only those that the bot is a member of. */
  readonly servers = new Map<string, Server>();
  readonly channels = new Map<string, Channel>();
  readonly #directChannels = new Map<string, Channel>();
  readonly #departures = new Set<string>();
  readonly #nicknames = new Map<string, string | undefined>();
  readonly #clock: WallClock;

  constructor(clock: WallClock) {
    this.#clock = clock;
    this.bot = this.addUser('Gatebound');
  }

  addUser(name: string, id: string = this.#clock.nextId()): User {
    return register(this.users, { id, name });
  }

  newServer(name: string, id: string = this.#clock.nextId()): Server {
    return { id, name };
  }

  addBot(server: Server): void {
    register(this.servers, server);
  }

  hasBot({ server, kind }: Channel): boolean {
    return server ? this.servers.has(server.id) : kind === 'direct';
  }

  addGroup(name: string, members: readonly User[], id: string = this.#clock.nextId()): Channel {
    return register(this.channels, { id, name, kind: 'group', members });
  }

  addChannel(
    server: Server,
    name: string,
    kind: 'text' | 'thread',
    id: string = this.#clock.nextId(),
  ): Channel {
    const parent =
      kind === 'thread' ? this.channelsOf(server).find((each) => each.kind === 'text') : undefined;
    return register(this.channels, { id, name, kind, server, parentId: parent?.id });
  }

  directChannel(user: User, id?: string): Channel {
    const channel =
      this.#directChannels.get(user.id) ??
      register(this.channels, {
        id: id ?? this.#clock.nextId(),
        name: this.bot.name,
        kind: 'direct',
        recipient: user,
      });
    this.#directChannels.set(user.id, channel);
    return channel;
  }

  channelsOf(server: Server): Channel[] {
    return [...this.channels.values()].filter((channel) => channel.server?.id === server.id);
  }

  leave(user: User, server: Server): void {
    this.#departures.add(`${server.id}/${user.id}`);
  }

  member(serverId: string, userId: string): User | undefined {
    return this.#departures.has(`${serverId}/${userId}`) ? undefined : this.users.get(userId);
  }

  setNickname(user: User, server: Server, nickname: string | undefined): void {
    this.#nicknames.set(`${server.id}/${user.id}`, nickname);
  }

  nickname(serverId: string | undefined, userId: string): string | undefined {
    return this.#nicknames.get(`${serverId}/${userId}`);
  }

  admits({ user, channel }: Seat): boolean {
    if (channel.server) return this.member(channel.server.id, user.id) !== undefined;
    return (channel.members ?? [channel.recipient]).some((each) => each?.id === user.id);
  }
}

function register<Entry extends { id: string }>(entries: Map<string, Entry>, entry: Entry): Entry {
  // discord.js only recognises ids of this length when it groups routes into rate-limit buckets.
  if (!/^\d{17,19}$/.test(entry.id)) throw new RangeError(`An id has 17 to 19 digits, unlike "${entry.id}"`);
  if (entries.has(entry.id)) throw new RangeError(`The id ${entry.id} is taken`);
  entries.set(entry.id, entry);
  return entry;
}
