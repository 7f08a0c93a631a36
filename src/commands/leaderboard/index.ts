import type { Campaign } from '../../game/kernel/campaign.ts';
import { PERIODS } from '../../runs/calendar.ts';
import { BOARD_KINDS, type BoardChoice } from '../../sessions/boards.ts';
import { boardScreen } from '../boards.ts';
import type { Command, Context, Options } from '../feature.ts';
import {
  campaignNamed,
  campaignOption,
  NO_SUCH_CAMPAIGN,
  suggestCampaigns,
} from '../play/campaign-option.ts';
import { refuse } from '../play-turn.ts';
import { KIND_NAMES, PERIOD_NAMES } from './screen.ts';

/** What a plain `/leaderboard` shows if the asker's own campaign has no scores, the likeliest first. */
function otherBoards({ catalog, settings }: Context, own: BoardChoice): BoardChoice[] {
  const boardsOf = (kind: BoardChoice['kind'], campaigns: Campaign[]): BoardChoice[] =>
    campaigns.map(({ about }) => ({ campaignId: about.id, kind, period: 'all' }));
  const boards = [
    ...boardsOf('daily', catalog.daily ? [catalog.daily] : []),
    { ...own, kind: 'party' } as const,
    ...boardsOf('solo', catalog.all),
    ...boardsOf('party', catalog.all),
  ];
  return boards.filter(({ campaignId }) => !settings.campaignsOff.includes(campaignId));
}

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
    const name = options.getString('campaign');
    const campaign =
      name === null ? ((await lobby.lastCampaign(player)) ?? catalog.lead) : campaignNamed(catalog, name);
    if (!campaign) return refuse(context, NO_SUCH_CAMPAIGN);
    const kind = BOARD_KINDS.find((known) => known === options.getString('board')) ?? 'solo';
    const period = PERIODS.find((known) => known === options.getString('period')) ?? 'all';
    const asked = { campaignId: campaign.about.id, kind, period };
    const isPlain = options.data.length === 0;
    const busy =
      isPlain && (await lobby.firstWithScores(player.serverId, [asked, ...otherBoards(context, asked)]));
    await responder.post(await boardScreen(context, { ...(busy || asked), page: 1 }), false);
  },
  suggest: suggestCampaigns,
};
