import { once } from 'node:events';
import { type Client, Events, Routes } from 'discord.js';

export const { DISCORD_TOKEN: token = '', DISCORD_API_URL: apiUrl } = process.env;
if (!apiUrl?.startsWith('http://127.0.0.1:')) throw new Error('This bot is for the local Discord only');

export async function logIn(client: Client): Promise<void> {
  const [[{ application }]] = await Promise.all([once(client, Events.ClientReady), client.login(token)]);
  const campaign = { type: 3, name: 'campaign', description: 'Ignored' };
  const body = [{ name: 'play', description: 'Play', options: [campaign] }];
  await client.rest.put(Routes.applicationCommands(application.id), { body });
  console.log('Ready');
}
