import type { Command } from '../feature.ts';
import { playLastRun } from '../play/open-game.ts';

export const inventory: Command = {
  name: 'inventory',
  define: (builder) => builder.setDescription('See what you carry, and use or drop it'),
  run: (context) => playLastRun(context, { type: 'bag' }),
};
