import { KIND_NAMES, PERIOD_NAMES } from '../screens/leaderboard.ts';
import { BOARD_KINDS } from '../sessions/boards.ts';
import { PERIODS } from '../sessions/calendar.ts';
import { boardScreen } from './boards.ts';
import { type Command, type Context, campaignOption, type Options } from './command.ts';

export const leaderboard: Command = {
  name: 'leaderboard',
  define: (builder, catalog) =>
    builder
      .setDescription('This server’s best scores')
      .addStringOption((option) => campaignOption(option, catalog))
      .addStringOption((option) =>
        option
          .setName('period')
          .setDescription('All time by default')
          .addChoices(PERIODS.map((value) => ({ name: PERIOD_NAMES[value], value }))),
      )
      .addStringOption((option) =>
        option
          .setName('board')
          .setDescription('Solo games by default')
          .addChoices(BOARD_KINDS.map((value) => ({ name: KIND_NAMES[value], value }))),
      ),
  async run(context: Context, options: Options): Promise<void> {
    const { catalog, lobby, player, responder } = context;
    responder.expectsPrivate = false;
    const campaign =
      catalog.find(options.getString('campaign')) ?? (await lobby.lastCampaign(player)) ?? catalog.lead;
    const kind = BOARD_KINDS.find((known) => known === options.getString('board')) ?? 'solo';
    const period = PERIODS.find((known) => known === options.getString('period')) ?? 'all';
    await responder.post(
      await boardScreen(context, { campaignId: campaign.about.id, kind, period, page: 1 }),
      false,
    );
  },
};
