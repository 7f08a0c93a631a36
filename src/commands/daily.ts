import type { Command, Context } from './command.ts';
import { refuse, visitRun } from './visits.ts';

const ONE_TRY = { reason: 'You have had today’s try. This is how it went.', tone: 'quiet' } as const;

export async function playDaily(context: Context): Promise<void> {
  const { catalog, lobby, player, settings } = context;
  if (!catalog.daily || settings.campaignsOff.includes(catalog.daily.about.id)) {
    return refuse(context, 'The daily run is switched off here.');
  }
  const { run } = await lobby.enterDaily(player, catalog.daily);
  const notice = lobby.isUnfinished(run) ? undefined : ONE_TRY;
  return visitRun(context, run.id, { type: 'look', notice }, { private: true });
}

export const daily: Command = {
  name: 'daily',
  define: (builder) =>
    builder.setDescription('Today’s five-minute descent: the same for the whole server, one try each'),
  run: playDaily,
};
