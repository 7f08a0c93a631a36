import type { EventEmitter } from 'node:events';
import { ClientRefusal } from './errors.ts';
import type { ActivityInstance, Channel, LocalDiscordEvents, Seat, User } from './model.ts';
import type { WallClock } from './wall-clock.ts';

type OpenInstance = ActivityInstance & { users: User[] };

function locationOf({ id, server }: Channel): ActivityInstance['location'] {
  if (!server) return { id: `pc-${id}`, kind: 'pc', channel_id: id };
  return { id: `gc-${server.id}-${id}`, kind: 'gc', channel_id: id, guild_id: server.id };
}

/** The app's Activity: at most one instance in a channel, which ends when its last user leaves. */
export class Activities {
  /** Whether Activities are enabled in the Developer Portal. */
  isEnabled = false;
  readonly #byChannel = new Map<string, OpenInstance>();
  readonly #clock: WallClock;
  readonly #events: EventEmitter<LocalDiscordEvents>;

  constructor(clock: WallClock, events: EventEmitter<LocalDiscordEvents>) {
    this.#clock = clock;
    this.#events = events;
  }

  find(instanceId: string): ActivityInstance | undefined {
    return [...this.#byChannel.values()].find(({ id }) => id === instanceId);
  }

  join({ user, channel }: Seat): ActivityInstance {
    if (!this.isEnabled) throw new ClientRefusal('This app has no Activity');
    const instance = this.#byChannel.get(channel.id) ?? this.#open(channel);
    if (!instance.users.includes(user)) instance.users.push(user);
    this.#events.emit('participants', instance);
    return instance;
  }

  leave({ user, channel }: Seat): void {
    const instance = this.#byChannel.get(channel.id);
    if (!instance) return;
    instance.users = instance.users.filter((each) => each !== user);
    if (instance.users.length === 0) this.#byChannel.delete(channel.id);
    this.#events.emit('participants', instance);
  }

  #open(channel: Channel): OpenInstance {
    const launchId = this.#clock.nextId();
    const location = locationOf(channel);
    const instance = { id: `i-${launchId}-${location.id}`, launchId, location, users: [] };
    this.#byChannel.set(channel.id, instance);
    return instance;
  }
}
