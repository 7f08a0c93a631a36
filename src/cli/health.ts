import { once } from 'node:events';
import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import type { App } from './app.ts';

async function isDatabaseUp({ db }: App): Promise<boolean> {
  const [read] = await Promise.allSettled([db.selectFrom('campaigns').select('id').limit(1).execute()]);
  return read.status === 'fulfilled';
}

export function healthRoutes(currentApp: () => App | undefined): Hono {
  return new Hono().get('/healthz', async (context) => {
    const app = currentApp();
    const gateway = app?.bot.isConnected ?? false;
    const database = app !== undefined && (await isDatabaseUp(app));
    // Redis is reported but not required: without it the sweep keeps time.
    const ok = gateway && database;
    return context.json({ ok, gateway, database, redis: app?.alarms?.isConnected ?? null }, ok ? 200 : 503);
  });
}

export async function listen(routes: Hono, hostname: string, port: number): Promise<void> {
  await once(serve({ fetch: routes.fetch, hostname, port, overrideGlobalObjects: false }), 'listening');
}
