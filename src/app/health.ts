import { Hono } from 'hono';
import { within } from '../clock/within.ts';
import type { App } from './app.ts';
import type { Health } from './metrics.ts';
import { Readiness } from './readiness.ts';

const DATABASE_PATIENCE_MS = 1000;

async function canRead({ db }: App): Promise<boolean> {
  const [read] = await Promise.allSettled([db.selectFrom('campaigns').select('id').limit(1).execute()]);
  return read.status === 'fulfilled';
}

export function healthRoutes(currentApp: () => App | undefined): Hono {
  const readiness = new Readiness();
  let probe: Promise<boolean> | undefined;
  const check = async (app: App | undefined): Promise<Health> => {
    if (!app) return { gateway: false, database: false, redis: null };
    // One query at a time, so that they do not pile up on a database that hangs.
    probe ??= canRead(app).finally(() => {
      probe = undefined;
    });
    const [database = false, redis = null] = await Promise.all([
      within(DATABASE_PATIENCE_MS, probe),
      app.alarms?.isAnswering(),
    ]);
    return { gateway: app.bot.isConnected, database, redis };
  };
  return new Hono()
    .get('/healthz', async (context) => {
      const health = await check(currentApp());
      // Redis is reported but not required: without it the sweep keeps time.
      const ok = health.gateway && health.database;
      return context.json({ ok, ...health }, ok ? 200 : 503);
    })
    .get('/readyz', async (context) => {
      const verdict = await readiness.check(currentApp());
      return context.json(verdict, verdict.ok ? 200 : 503);
    })
    .get('/metrics', async (context) => {
      const app = currentApp();
      if (!app) return context.text('Starting', 503);
      const report = await app.metrics.report(await check(app));
      return context.body(report, 200, { 'content-type': app.metrics.contentType });
    });
}
