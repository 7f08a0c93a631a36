import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';
import { healthRoutes } from '../../src/app/health.ts';
import type { LocalDiscord } from '../../src/playground/discord/local-discord.ts';
import type { World } from './world.ts';

/** SQLite has one connection, so taking it holds up every query. Gives a function that hands it back. */
export function holdDatabase({ app }: World): Promise<() => Promise<void>> {
  return new Promise((resolve) => {
    const holding = app.db.connection().execute(
      () =>
        new Promise<void>((letGo) => {
          onTestFinished(() => letGo());
          resolve(() => {
            letGo();
            return holding;
          });
        }),
    );
  });
}

/** A way to Discord's REST that, while held, delivers requests and keeps their responses back. */
export async function holdResponses(discord: LocalDiscord) {
  const { hostname, port } = new URL(discord.apiUrl);
  const sockets: Socket[] = [];
  let kept: (() => void)[] | undefined;
  const server = createServer((near) => {
    const far = connect(Number(port), hostname);
    sockets.push(near, far);
    near.on('error', () => far.destroy()).pipe(far);
    far.on('error', () => near.destroy());
    far.on('data', (chunk) => (kept ? kept.push(() => near.write(chunk)) : near.write(chunk)));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  return {
    apiUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/api`,
    hold() {
      kept = [];
    },
    release() {
      for (const send of kept ?? []) send();
      kept = undefined;
    },
  };
}

export async function metricsOf(world: World): Promise<string> {
  return (await healthRoutes(() => world.app).request('/metrics')).text();
}
