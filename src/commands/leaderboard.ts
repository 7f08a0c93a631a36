import { leaderboardScreen } from '../screens/leaderboard.ts';
import { type Command, type Context, campaignOption, type Options } from './command.ts';

export const leaderboard: Command = {
  name: 'leaderboard',
  define: (builder, catalog) =>
    builder
      .setDescription('This server’s best scores')
      .addStringOption((option) => campaignOption(option, catalog)),
  async run({ catalog, lobby, player, responder }: Context, options: Options): Promise<void> {
    responder.expectsPrivate = false;
    const campaign =
      catalog.find(options.getString('campaign')) ?? (await lobby.lastCampaign(player)) ?? catalog.lead;
    await responder.post(leaderboardScreen(await lobby.leaderboard(player, campaign, 1)), false);
  },
};
