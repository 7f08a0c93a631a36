// Stores nothing and decides nothing: it answers every click with one of Gatebound's own screens.
import { readFileSync } from 'node:fs';
import { Events, MessageFlags } from 'discord.js';
import { createClient } from '../../src/bot/client.ts';
import { IMAGE_NAME } from '../../src/ui/components.ts';
import { apiUrl, logIn, token } from './log-in.ts';

const recorded: { components: []; picture: string }[] = JSON.parse(readFileSync('screens.json', 'utf8'));
const screens = recorded.map(({ components, picture }) => ({
  components,
  data: Buffer.from(picture, 'base64'),
}));
let sent = 0;

const client = createClient({ token, apiUrl }).on(Events.InteractionCreate, (interaction) => {
  const { components, data } = screens[sent++ % screens.length] as (typeof screens)[number];
  const files = [{ name: IMAGE_NAME, attachment: data }];
  const message = {
    components,
    files,
    flags: MessageFlags.IsComponentsV2,
    allowedMentions: { parse: [] },
  } as const;
  if (interaction.isButton()) void interaction.update({ ...message, attachments: [] });
  else if (interaction.isChatInputCommand()) void interaction.reply(message);
});
await logIn(client);
