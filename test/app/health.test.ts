import { expect, test } from 'vitest';
import { healthRoutes } from '../../src/app/health.ts';
import { LOST, startTiny, TO_BATTLE } from '../fixtures/tiny.ts';
import { holdDatabase, metricsOf } from '../support/faults.ts';
import { startRedis } from '../support/redis.ts';
import { eventually, startWorld } from '../support/world.ts';

test('both routes answer 503 until the bot has started', async () => {
  const routes = healthRoutes(() => undefined);
  const response = await routes.request('/healthz');
  expect(response.status).toBe(503);
  expect(await response.json()).toEqual({ ok: false, gateway: false, database: false, redis: null });
  expect((await routes.request('/metrics')).status).toBe(503);
});

test('/metrics counts clicks and alarms for its own app alone, and names nobody', async () => {
  const { world, ada, runOut } = await startTiny(TO_BATTLE);
  await runOut();
  await eventually(() => ada.text).toContain(LOST);
  await eventually(() => metricsOf(world)).toContain('gatebound_alarm_lateness_seconds_count 1\n');
  const text = await metricsOf(world);
  expect(text).toContain('gatebound_interaction_seconds_count{kind="click"} 3\n');
  expect(text).toContain('gatebound_interaction_seconds_count{kind="command"} 1\n');
  expect(text).toContain('process_resident_memory_bytes');
  for (const id of [ada.seat.user.id, world.server.id]) expect(text).not.toContain(id);
  expect(await metricsOf(await startWorld())).not.toContain('kind="click"');
});

test('/metrics counts pictures', async () => {
  const world = await startWorld({ drawingWorker: undefined });
  const ada = world.join('Ada');
  await eventually(async () => (await ada.command('play')) && metricsOf(world)).toContain('outcome="cached"');
  expect(await metricsOf(world)).toMatch(/gatebound_pictures_total\{outcome="(drawn|dropped)"\} [1-9]/);
});

test('both routes answer while the database hangs, and tell of the gateway and Redis', async (context) => {
  const redis = await startRedis(context);
  const world = await startWorld({ redisUrl: redis.url });
  const routes = healthRoutes(() => world.app);
  const parts = async () => (await metricsOf(world)).match(/(?<=^gatebound_up\S+ )\d/gm)?.join();
  await eventually(parts).toBe('1,1,1');

  const release = await holdDatabase(world);
  const [health, during] = await Promise.all([routes.request('/healthz'), parts()]);
  expect([health.status, await health.json(), during]).toEqual([
    503,
    { ok: false, gateway: true, database: false, redis: true },
    '1,0,1',
  ]);
  await release();
  await eventually(async () => (await routes.request('/healthz')).status).toBe(200);

  redis.freeze();
  expect(await parts()).toBe('1,1,0');
  redis.thaw();
  await eventually(parts).toBe('1,1,1');

  await redis.kill();
  world.discord.holdGateway(true);
  world.discord.dropGateway();
  await eventually(parts).toBe('0,1,0');
  world.discord.holdGateway(false);
  await eventually(parts).toBe('1,1,0');
});
