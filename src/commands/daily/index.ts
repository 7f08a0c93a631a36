import type { Shards } from '../../clock/deadlines.ts';
import type { LoadedRun } from '../../runs/loaded-run.ts';
import { isReadable } from '../../runs/loaded-run.ts';
import type { Plan } from '../../runs/plan.ts';
import { note } from '../../runs/plan.ts';
import { lines } from '../../ui/components.ts';
import { FORCED_PRIVATE, isForcedPrivate } from '../../ui/forced-private.ts';
import type { Command, Context, Feature, Services } from '../feature.ts';
import { refuse } from '../feature.ts';
import { openGame } from '../play/open-game.ts';
import { dailyBoard, leagueBoard } from './board.ts';
import { DayResults } from './day-results.ts';
import type { DailyRun } from './kind.ts';
import { dailyKind } from './kind.ts';
import { sharedResultScreen } from './posts.ts';
import { practiceKind } from './practice.ts';
import { markPosted } from './queries.ts';
import { streakOf, streakText } from './streak.ts';
import { awardTitles, titlesText } from './titles.ts';
import { expireTries, rememberTries } from './tries.ts';

function planShare(context: Context, loaded: LoadedRun): Plan {
  const { db, player, responder } = context;
  const run = loaded.run as DailyRun;
  if (run.kind !== dailyKind.name || !isReadable(loaded) || !loaded.game.state.ended)
    return note('Only a finished daily run has a result to post.');
  if (run.data.isPosted) return note('You have posted this result already.');
  if (isForcedPrivate(context)) return note(`Nobody else would see it. ${FORCED_PRIVATE}`);
  const send = (): Promise<void> =>
    responder.post(sharedResultScreen(player.name, loaded), false).catch(async (error: unknown) => {
      await markPosted(db, run.id, null);
      throw error;
    });
  return { write: (trx): Promise<void> => markPosted(trx, run.id, Date.now()), sideReply: { send } };
}

const dailyCommand: Command = {
  name: 'daily',
  define: (builder) =>
    builder.setDescription('Today’s five-minute descent: the same for the whole server, one try each'),
  run(context: Context): Promise<void> {
    const campaignId = context.catalog.descent?.about.id;
    return campaignId
      ? openGame(context, { campaignId })
      : refuse(context, 'The daily run is switched off here.');
  },
  ignoresChannels: 'in battle',
  isPrivatePlay: async () => true,
};

export const dailyFeature: Feature = {
  commands: [dailyCommand],
  kinds: [dailyKind, practiceKind],
  boards: [dailyBoard, leagueBoard],
  // A posted result is the one part of the run that others see.
  actions: { share: { plan: planShare, access: 'play channels only' } },
  data: {
    byServer: ['open_leagues'],
    beforeErasing: (trx, userId) => rememberTries(trx, userId).then(() => []),
  },
  profileLine: async ({ db }, serverId, userId) =>
    lines(
      `🔥 Daily streak: ${streakText(await streakOf(db, serverId, userId))}`,
      await titlesText(db, serverId, userId),
    ),

  start(services: Services, shards: Shards): () => Promise<void> {
    const results = new DayResults(services);
    results.start(shards);
    const stopExpiring = expireTries(services.db, services.log, services.sweepMs);
    const stopAwarding = awardTitles(services);
    return async (): Promise<void> =>
      void (await Promise.all([results.stop(), stopExpiring(), stopAwarding()]));
  },
};
