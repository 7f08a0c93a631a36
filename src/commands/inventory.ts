import type { Command } from './command.ts';
import { visitLastRun } from './visits.ts';

export const inventory: Command = {
  name: 'inventory',
  define: (builder) => builder.setDescription('See what you carry, and use or drop it'),
  run: (context) => visitLastRun(context, { type: 'bag' }),
};
