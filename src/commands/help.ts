import { helpScreen } from '../screens/help.ts';
import type { Command, Context } from './command.ts';

export const help: Command = {
  name: 'help',
  define: (builder) => builder.setDescription('How to play'),
  async run({ catalog, lobby, player, responder, turnSeconds }: Context): Promise<void> {
    const campaign = catalog.find((await lobby.lastPlayed(player))?.campaignId) ?? catalog.lead;
    await responder.post(helpScreen(campaign, turnSeconds), true);
  },
};
