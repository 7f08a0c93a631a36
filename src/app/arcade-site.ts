import { type Context, Hono } from 'hono';
import type { WebSocket } from 'ws';
import { ARCADE_PATH, ROUTES } from '../arcade/protocol.ts';
import { Listener, type SocketHandler } from '../playground/discord/listener.ts';
import type { App } from './app.ts';

const TRY_AGAIN_LATER = 1013;

/** The arcade's part of a listener, which opens before the app has started. */
export interface ArcadeSite {
  routes: Hono;
  sockets: Record<string, SocketHandler>;
}

export function arcadeSite(currentApp: () => App | undefined, otherPaths: string[] = []): ArcadeSite {
  const serve = (context: Context): Response | Promise<Response> =>
    currentApp()?.arcade?.routes.fetch(context.req.raw) ?? context.text('The arcade is starting', 503);
  const race = (socket: WebSocket): void => {
    const arcade = currentApp()?.arcade;
    if (arcade) arcade.relay.accept(socket);
    else socket.close(TRY_AGAIN_LATER);
  };
  return {
    routes: new Hono().on('ALL', [`${ARCADE_PATH}/*`, ...otherPaths], serve),
    sockets: { [ROUTES.race]: race },
  };
}

/** The one listener that is meant for the internet. Every path on it is the arcade's. */
export async function openPublicListener(
  host: string,
  port: number,
  currentApp: () => App | undefined,
): Promise<Listener> {
  const { routes, sockets } = arcadeSite(currentApp, ['*']);
  const listener = await Listener.open(host, port);
  // No cookie is ever set, so a request from another site carries no authority and needs no guard.
  listener.serve({ fetch: routes.fetch, sockets: new Map(Object.entries(sockets)), guard: () => true });
  return listener;
}
