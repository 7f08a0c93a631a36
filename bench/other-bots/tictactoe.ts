import { createRequire } from 'node:module';
import { Client, Events, GatewayIntentBits } from 'discord.js';
import { apiUrl, logIn } from './log-in.ts';

const TicTacToe = createRequire(import.meta.url)('discord-tictactoe');

// Given our client's interactions, because its own login would go to the real Discord.
const game = new TicTacToe({ language: 'en', simultaneousGames: true, gameBoardDisableButtons: true });
const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: apiUrl } });
client.setMaxListeners(0).on(Events.InteractionCreate, (interaction) => {
  if (interaction.isChatInputCommand()) void game.handleInteraction(interaction);
});
await logIn(client);
