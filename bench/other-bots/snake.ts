import { createRequire } from 'node:module';
import { Client, Events, GatewayIntentBits } from 'discord.js';
import { apiUrl, logIn } from './log-in.ts';

// Only this file of the package: its other games reach outside hosts.
const Snake = createRequire(import.meta.url)('discord-gamecord/src/Snake.js');

const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: apiUrl } });
client.setMaxListeners(0).on(Events.InteractionCreate, (interaction) => {
  if (!interaction.isChatInputCommand()) return;
  const game = new Snake({ message: interaction, isSlashGame: true });
  // The food stays in its corner, off the square that the players go round.
  game.updateFoodLoc = (): void => undefined;
  game.startGame();
});
await logIn(client);
