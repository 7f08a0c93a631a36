import type { Command } from './command.ts';
import { visitLastRun } from './visits.ts';

export const map: Command = {
  name: 'map',
  define: (builder) => builder.setDescription('See where you have been, and travel back there'),
  run: (context) => visitLastRun(context, { type: 'map' }),
};
