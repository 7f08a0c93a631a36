import type { ChatInputCommandInteraction, PrimaryEntryPointCommandInteraction } from 'discord.js';
import { expect, test } from 'vitest';
import type { LocalDiscord } from '../../src/playground/discord/local-discord.ts';
import { COMMANDS, setUp } from './setup.ts';

async function exchange(discord: LocalDiscord, fields: Record<string, string>) {
  const body = new URLSearchParams({
    grant_type: 'authorization_code',
    client_id: discord.applicationId,
    client_secret: discord.clientSecret,
    ...fields,
  });
  const response = await fetch(`${discord.apiUrl}/v10/oauth2/token`, { method: 'POST', body });
  return { status: response.status, ...((await response.json()) as { access_token?: string }) };
}

async function whoIs(discord: LocalDiscord, accessToken?: string) {
  const headers = { authorization: `Bearer ${accessToken}` };
  const response = await fetch(`${discord.apiUrl}/v10/users/@me`, { headers });
  return { status: response.status, ...((await response.json()) as object) };
}

test('a launch needs Activities to be enabled, and cannot follow a deferral', async () => {
  const { discord, ada, receive } = await setUp();
  const { interaction, callback, answer } = await receive<ChatInputCommandInteraction>(
    discord.command(ada, 'play'),
  );
  expect(await callback({ type: 12 })).toMatchObject({ status: 400, code: 50234 });
  discord.enableActivities();
  const { resource } = await interaction.launchActivity({ withResponse: true });
  expect(await answer).toMatchObject({
    kind: 'activity',
    instance: { id: resource?.activityInstance?.id, users: [ada.user] },
  });

  const late = await receive(discord.command(ada, 'play'));
  await late.callback({ type: 5 });
  expect(await late.callback({ type: 12 })).toMatchObject({ status: 400, code: 40060 });
});

test('the Entry Point reaches the bot only once the bot handles it', async () => {
  const { discord, ada, call, receive } = await setUp();
  await expect(discord.launch(ada)).rejects.toThrow('cannot be launched');
  discord.enableActivities();
  expect(await discord.launch(ada)).toMatchObject({ kind: 'activity' });

  const entryPoint = { type: 4, name: 'launch', description: 'Launch', handler: 1 };
  await call('PUT', `/applications/${discord.applicationId}/commands`, [...COMMANDS, entryPoint]);
  const { interaction, answer } = await receive<PrimaryEntryPointCommandInteraction>(discord.launch(ada));
  expect(interaction.isPrimaryEntryPointCommand()).toBe(true);
  await interaction.launchActivity();
  expect(await answer).toMatchObject({ kind: 'activity' });
});

test('a channel shares one instance, which ends with its last user and never returns', async () => {
  const { discord, server, ada, bob, call } = await setUp();
  discord.enableActivities();
  const { id } = discord.joinActivity(ada);
  const route = `/applications/${discord.applicationId}/activity-instances/${id}`;
  discord.joinActivity(bob);
  expect(await call('GET', route)).toMatchObject({
    location: { kind: 'gc', guild_id: server.id, channel_id: ada.channel.id },
    users: [ada.user.id, bob.user.id],
  });
  expect(await call('GET', route, undefined, 'wrong')).toMatchObject({ status: 401 });
  discord.leaveActivity(ada);
  expect(await call('GET', route)).toMatchObject({ users: [bob.user.id] });
  discord.leaveActivity(bob);
  discord.joinActivity(ada);
  expect(await call('GET', route)).toMatchObject({ status: 404 });
});

test('a code is exchanged once, soon, as a form and with the secret, for a token that names its user', async () => {
  const { discord, ada, call } = await setUp();
  const code = discord.authorize(ada.user);
  expect(await call('POST', '/oauth2/token', { code })).toMatchObject({ status: 400 });
  expect(await exchange(discord, { code, client_secret: 'wrong' })).toEqual({
    status: 401,
    error: 'invalid_client',
  });
  const { access_token } = await exchange(discord, { code });
  expect(await whoIs(discord, access_token)).toMatchObject({ id: ada.user.id, global_name: 'Ada' });
  expect(await exchange(discord, { code })).toMatchObject({ status: 400, error: 'invalid_grant' });
  expect(await whoIs(discord, code)).toMatchObject({ status: 401 });

  const unscoped = await exchange(discord, { code: discord.authorize(ada.user, ['guilds']) });
  expect(await whoIs(discord, unscoped.access_token)).toMatchObject({ status: 401 });
  const old = discord.authorize(ada.user);
  discord.advance(11 * 60_000);
  expect(await exchange(discord, { code: old })).toMatchObject({ error: 'invalid_grant' });
});
