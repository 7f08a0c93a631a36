import { ApplicationCommandType, REST, Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { startTiny, TO_BATTLE } from '../fixtures/tiny.ts';
import { metricsOf } from '../support/faults.ts';
import { eventually, startWorld } from '../support/world.ts';

const isRegistration = ({ path }: { path: string }) => path.endsWith('/commands');

test.each(['GET', 'PUT'])('a 503 on the %s of the commands stops no game, and is retried', async (method) => {
  const { world, ada } = await startTiny();
  const versions = () => world.discord.commands.map(({ version }) => version);
  const before = versions();
  const allow = world.discord.intercept((request) =>
    isRegistration(request) && request.method === method ? { status: 503 } : undefined,
  );
  await world.restart();
  expect(await ada.press('Forward')).toContain('The Hall');
  expect(versions()).toEqual(before);
  expect(world.logs[0]).toContain('could not be registered');

  allow();
  await eventually(versions).not.toEqual(before);
  await eventually(() => world.logs.at(-1)).toContain('The commands are registered');
});

test('an Entry Point command outlives a restart, and other strays do not', async () => {
  const world = await startWorld();
  const { apiUrl, botToken, applicationId } = world.discord;
  const names = () => world.discord.commands.map(({ name }) => name);
  const own = names();
  const launch = {
    type: ApplicationCommandType.PrimaryEntryPoint,
    name: 'launch',
    name_localizations: { de: 'starten' },
    description: 'Launch the Activity',
    handler: 2,
  };
  const rest = new REST({ api: apiUrl }).setToken(botToken);
  const put = (body: object[]) => rest.put(Routes.applicationCommands(applicationId), { body });
  await put([launch, { name: 'stray', description: 'From an older release' }]);
  await expect(put([])).rejects.toMatchObject({ code: 50240 });

  await world.restart();
  expect(names()).toEqual([...own, 'launch']);
  expect(world.discord.commands.at(-1)).toMatchObject(launch);
  expect(world.logs).toEqual([]);
});

test('the first shard plays while the second waits to log in, and no battle is lost meanwhile', async () => {
  const { world } = await startTiny();
  const { discord } = world;
  const [first, second] = [0n, 1n].map((shard) => {
    const server = discord.addServer(`Shard ${shard}`, String((10n ** 11n + shard) << 22n));
    return world.join(`Player${shard}`, discord.addChannel(server, 'general'));
  });
  for (const player of [first, second]) {
    await player.command('play');
    await player.press(...TO_BATTLE);
  }
  const connection = { token: discord.botToken, apiUrl: discord.apiUrl, shardCount: 2 };
  const { db } = world.app;
  await world.app.bot.stop();
  await db.updateTable('runs').set({ due_at: 1 }).where('due_at', 'is not', null).execute();
  const shown = first.screen;
  const restarting = world.restart({ connection });

  // The clock's fresh time is the first sign that the shard is in.
  await eventually(() => first.screen).not.toEqual(shown);
  expect(await first.press('Punch')).toContain('20/30');
  expect(discord.isReady).toBe(false);

  await restarting;
  expect(await second.press('Punch')).toContain('20/30');
  expect(await first.press('Punch')).toContain('10/30');
  expect(await metricsOf(world)).not.toContain('gatebound_refusals_total{');
  expect(world.requests.filter(({ status }) => status >= 400)).toEqual([]);
});
