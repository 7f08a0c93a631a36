import type { Command } from '../feature.ts';
import { playLastRun } from '../play/open-game.ts';

export const map: Command = {
  name: 'map',
  define: (builder) => builder.setDescription('See where you have been, and travel back there'),
  run: (context) => playLastRun(context, { type: 'map' }),
};
