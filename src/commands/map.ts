import type { Command } from './command.ts';
import { playLastRun } from './opening.ts';

export const map: Command = {
  name: 'map',
  define: (builder) => builder.setDescription('See where you have been, and travel back there'),
  run: (context) => playLastRun(context, { type: 'map' }),
};
