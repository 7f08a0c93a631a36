import { expect, test } from 'vitest';
import { healthRoutes } from '../../src/cli/health.ts';

test('/healthz answers 503 until the bot has started', async () => {
  const response = await healthRoutes(() => undefined).request('/healthz');
  expect(response.status).toBe(503);
  expect(await response.json()).toEqual({ ok: false, gateway: false, database: false, redis: null });
});
