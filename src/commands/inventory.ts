import type { Command } from './command.ts';
import { playLastRun } from './opening.ts';

export const inventory: Command = {
  name: 'inventory',
  define: (builder) => builder.setDescription('See what you carry, and use or drop it'),
  run: (context) => playLastRun(context, { type: 'bag' }),
};
