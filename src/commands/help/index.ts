import type { Command, Context } from '../feature.ts';
import { helpScreen } from './screen.ts';

export const help: Command = {
  name: 'help',
  define: (builder) => builder.setDescription('How to play'),
  async run({ catalog, lobby, player, responder, turnSeconds }: Context): Promise<void> {
    const campaign = catalog.find((await lobby.lastPlayed(player))?.campaignId) ?? catalog.lead;
    await responder.post(helpScreen(campaign, turnSeconds), true);
  },
};
