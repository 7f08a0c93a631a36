import { playRefusal } from './access.ts';
import type { Command, Context } from './command.ts';
import { refuse, turnAway, visitRun } from './visits.ts';

const ONE_TRY = { reason: 'You have had today’s try. This is how it went.', tone: 'quiet' } as const;

export async function playDaily(context: Context): Promise<void> {
  const { catalog, lobby, player } = context;
  if (!catalog.daily) return refuse(context, 'The daily run is switched off here.');
  const refusal = playRefusal(context, catalog.daily);
  if (refusal) return turnAway(context, catalog.daily, refusal);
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
