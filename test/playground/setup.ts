import { once } from 'node:events';
import { Client, type ClientOptions, GatewayIntentBits, type Interaction, MessageFlags } from 'discord.js';
import { onTestFinished } from 'vitest';
import {
  type Answer,
  LocalDiscord,
  type LocalDiscordOptions,
  type Message,
  type Seat,
} from '../../src/playground/discord/local-discord.ts';

export const V2 = MessageFlags.IsComponentsV2;

export const text = (content: string) => ({ type: 10, content });
export const button = (id: string) => ({ type: 2, style: 1, label: 'Go', custom_id: id });
export const row = (...components: object[]) => ({ type: 1, components });
export const gallery = (url: string) => ({ type: 12, items: [{ media: { url } }] });
export const screen = (...components: { type: number }[]) => ({ flags: V2 as number, components });
export const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index));

export const field = (id: string, extra: object = {}) => ({
  type: 18,
  label: 'Answer',
  component: { type: 4, style: 1, custom_id: id, ...extra },
});
export const modal = (...components: object[]) => ({ custom_id: 'riddle', title: 'Riddle', components });

export const COMMANDS = [
  { name: 'play', description: 'Play' },
  { name: 'roam', description: 'Roam', integration_types: [0, 1], contexts: [0, 1, 2] },
  { name: 'camp', description: 'Camp', integration_types: [1], contexts: [0] },
  { name: 'board', description: 'Board', contexts: [0] },
  {
    name: 'buy',
    description: 'Buy',
    options: [
      { type: 3, name: 'item', description: 'Item', required: true, autocomplete: true, max_length: 8 },
      { type: 4, name: 'count', description: 'Count', min_value: 1, max_value: 9 },
      { type: 3, name: 'pay', description: 'Pay', choices: [{ name: 'Gold', value: 'gold' }] },
      { type: 5, name: 'gift', description: 'Gift' },
    ],
  },
  { name: 'save', description: 'Saves', options: [{ type: 1, name: 'erase', description: 'Erase' }] },
];

export function messageOf(answer: Answer): Message {
  if (!('message' in answer)) throw new Error(`Expected a message, got ${answer.kind}`);
  return answer.message;
}

export async function startDiscord(options?: LocalDiscordOptions): Promise<LocalDiscord> {
  const discord = await LocalDiscord.start(options);
  onTestFinished(() => discord.close());
  return discord;
}

/** A local Discord with two users in one channel, and a real client logged in that answers nothing itself. */
export async function setUp(options?: LocalDiscordOptions, clientOptions?: Partial<ClientOptions>) {
  const discord = await startDiscord(options);
  const server = discord.addServer('Keep');
  const channel = discord.addChannel(server, 'hall');
  const ada: Seat = { user: discord.addUser('Ada'), channel };
  const bob: Seat = { user: discord.addUser('Bob'), channel };

  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    ...clientOptions,
    rest: { api: discord.apiUrl },
  });
  onTestFinished(() => client.destroy());
  await Promise.all([once(client, 'clientReady'), client.login(discord.botToken)]);
  await client.rest.put(`/applications/${discord.applicationId}/commands`, { body: COMMANDS });

  /** A raw REST call, for what discord.js would refuse to send. */
  async function call(method: string, path: string, body?: unknown, token = discord.botToken) {
    const isForm = body instanceof FormData;
    const response = await fetch(`${discord.apiUrl}/v10${path}`, {
      method,
      headers: { authorization: `Bot ${token}`, ...(!isForm && { 'content-type': 'application/json' }) },
      body: isForm ? body : JSON.stringify(body),
    });
    const json = response.status === 204 ? {} : await response.json();
    return { status: response.status, ...(json as { code?: number; id?: string }) };
  }

  /** Pairs something a user did with the interaction that the bot got for it. */
  async function receive<Kind extends Interaction>(answer: Promise<Answer>) {
    const [interaction] = (await once(client, 'interactionCreate')) as [Kind];
    const webhook = `/webhooks/${discord.applicationId}/${interaction.token}`;
    const callback = (body: unknown) =>
      call('POST', `/interactions/${interaction.id}/${interaction.token}/callback`, body);
    return { interaction, answer, callback, webhook, original: `${webhook}/messages/@original` };
  }

  /** Ada runs /play, and the bot replies with `data`. */
  async function post(data: object = screen(text('Hall'), row(button('go')))) {
    const received = await receive(discord.command(ada, 'play'));
    await received.callback({ type: 4, data });
    return { ...received, message: messageOf(await received.answer) };
  }

  return { discord, client, server, channel, ada, bob, call, receive, post };
}
