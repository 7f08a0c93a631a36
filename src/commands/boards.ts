import type { Screen } from '../ui/components.ts';
import type { Context } from './feature.ts';
import type { BoardQuery } from './leaderboard/board-page.ts';
import { leaderboardScreen } from './leaderboard/screen.ts';

/** The query keeps its campaign while the daily board shows, so that the buttons lead back to it. */
export async function boardScreen(
  { catalog, lobby, names, player }: Context,
  query: BoardQuery,
): Promise<Screen> {
  const chosen = catalog.all.find(({ about }) => about.id === query.campaignId) ?? catalog.lead;
  const campaign = query.kind === 'daily' ? catalog.daily : chosen;
  const shown = campaign ? query : { ...query, kind: 'solo' as const };
  const board = await lobby.leaderboard(player, campaign ?? chosen, shown, (ids) =>
    names.current(player.serverId, ids),
  );
  return leaderboardScreen(board, catalog.daily !== undefined);
}
