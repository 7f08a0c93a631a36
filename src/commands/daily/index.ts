import type { Command, Context } from '../feature.ts';
import { openGame } from '../play/open-game.ts';
import { refuse } from '../play-turn.ts';

export const daily: Command = {
  name: 'daily',
  define: (builder) =>
    builder.setDescription('Today’s five-minute descent: the same for the whole server, one try each'),
  run(context: Context): Promise<void> {
    const campaignId = context.catalog.daily?.about.id;
    return campaignId
      ? openGame(context, { campaignId })
      : refuse(context, 'The daily run is switched off here.');
  },
};
