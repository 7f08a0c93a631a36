import { featsOf } from '../../runs/feats.ts';
import { standingOf } from '../../runs/scores.ts';
import { nicknameOf } from '../../ui/discord.ts';
import type { Command, Context, Feature, Options } from '../feature.ts';
import { boardTypes } from '../leaderboard/board-page.ts';
import { boardOf, partsOf } from '../leaderboard/board-type.ts';
import type { ProfileEntry } from './screen.ts';
import { profileScreen } from './screen.ts';

async function entriesOf(context: Context, userId: string): Promise<ProfileEntry[]> {
  const { catalog, db, player } = context;
  const feats = await featsOf(db, player.serverId, userId);
  const types = boardTypes(context).filter(({ group }) => !group);
  const entries = catalog.all.map(async (campaign): Promise<ProfileEntry> => {
    const { id: campaignId } = campaign.about;
    const idsOf = (wanted: string): string[] =>
      feats.filter((feat) => feat.kind === wanted && feat.campaignId === campaignId).map(({ id }) => id);
    const [main, ...others] = await Promise.all(
      types
        .filter(({ campaigns }) => campaigns(catalog).includes(campaign))
        .flatMap((type) => partsOf(type, campaign).map((part) => ({ type, part })))
        .map(async ({ type, part }) => ({
          type,
          part,
          best: await standingOf(
            db,
            boardOf(type, player.serverId, campaignId, 'all', undefined, part?.id),
            userId,
          ),
        })),
    );
    return {
      campaign,
      ...main,
      others: others.flatMap(({ best, ...board }) => (best ? { ...board, best } : [])),
      endings: idsOf('ending'),
      achievements: idsOf('achievement'),
    };
  });
  return Promise.all(entries);
}

const profileCommand: Command = {
  name: 'profile',
  define: (builder) =>
    builder
      .setDescription('Best scores, endings, streak and achievements in this server')
      .addUserOption((option) => option.setName('user').setDescription('Whose; by default your own')),
  async run(context: Context, options: Options): Promise<void> {
    const { features, player, responder } = context;
    responder.expectsPrivate = false;
    const user = options.getUser('user');
    const userId = user?.id ?? player.userId;
    const name =
      user && userId !== player.userId
        ? (nicknameOf(options.getMember('user')) ?? user.displayName)
        : player.name;
    const headlines = await Promise.all(
      features.map(({ profileLine }) => profileLine?.(context, player.serverId, userId)),
    );
    await responder.post(profileScreen(name, headlines, await entriesOf(context, userId)), false);
  },
};

export const profileFeature: Feature = {
  commands: [profileCommand],
  data: {
    byUser: { feats: 'user_id' },
    byServer: ['feats'],
    export: async (db, userId) => ({
      feats: await db.selectFrom('feats').selectAll().where('user_id', '=', userId).execute(),
    }),
  },
};
