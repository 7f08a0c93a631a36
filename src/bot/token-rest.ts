import { type Client, REST } from 'discord.js';

const rests = new WeakMap<Client, REST>();

/** Discord exempts token routes from the global limit, but the client's own REST would still throttle them. */
export function tokenRestOf(client: Client): REST {
  const { api, handlerSweepInterval } = client.rest.options;
  const rest =
    rests.get(client) ?? new REST({ api, handlerSweepInterval, globalRequestsPerSecond: Infinity });
  rests.set(client, rest);
  return rest;
}
