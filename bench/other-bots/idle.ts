// Stores nothing and decides nothing: it answers every click with one of Gatebound's own screens.
// It has Gatebound's client, upload and V8 flags, so that what differs is the game and its store.
import { readFileSync } from 'node:fs';
import { Events, InteractionResponseType, Routes } from 'discord.js';
import { tuneHeap } from '../../src/app/heap.ts';
import { createClient } from '../../src/bot/client.ts';
import { editOf, requestOf } from '../../src/bot/requests.ts';
import { IMAGE_NAME } from '../../src/ui/components.ts';
import { apiUrl, logIn, token } from './log-in.ts';

const recorded: { components: []; picture: string }[] = JSON.parse(readFileSync('screens.json', 'utf8'));
const screens = recorded.map(({ components, picture }) => ({
  components,
  upload: { name: IMAGE_NAME, data: Buffer.from(picture, 'base64') },
}));
let sent = 0;

tuneHeap();
const client = createClient({ token, apiUrl }).on(Events.InteractionCreate, (interaction) => {
  const { components, upload } = screens[sent++ % screens.length] as (typeof screens)[number];
  const type = interaction.isButton()
    ? InteractionResponseType.UpdateMessage
    : InteractionResponseType.ChannelMessageWithSource;
  const callback = requestOf({ type, data: editOf(components, upload) }, upload);
  void client.rest.post(Routes.interactionCallback(interaction.id, interaction.token), callback);
});
await logIn(client);
