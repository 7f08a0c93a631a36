import type { Campaign } from '../../game/kernel/campaign.ts';
import { periodBoards } from '../../runs/calendar.ts';
import type { ActionButton } from '../../runs/kind.ts';
import { asksForNewGame, newRun } from '../../runs/new-run.ts';
import { ONE_PLAYER } from '../../runs/one-player.ts';
import type { Run } from '../../runs/run.ts';
import { actionOf } from '../../runs/run.ts';
import { LEADERBOARD_BUTTON, playAgainButton, toolButtons } from '../../ui/run-buttons.ts';
import type { Context, PlayableKind } from '../feature.ts';
import type { BoardType } from '../leaderboard/board-type.ts';
import type { Wishes } from './start-request.ts';

const SAVES_BUTTON: ActionButton = { label: 'Saves', action: actionOf('slots') };

/** One for each player, campaign and server. */
export const soloKind: PlayableKind = {
  ...ONE_PLAYER,
  name: 'solo',
  isDefaultFor: () => true,
  planNewGame: (_loaded, _player, plan) => plan,
  boards: ({ serverId, campaignId }) => periodBoards(serverId, campaignId),
  buttons: (_run, view) =>
    view.ended ? [playAgainButton(view), LEADERBOARD_BUTTON, SAVES_BUTTON] : toolButtons(view, SAVES_BUTTON),

  async enter(
    { player, runs }: Context,
    campaign: Campaign,
    wishes: Wishes,
  ): ReturnType<PlayableKind['enter']> {
    const isOwn = ({ kind, campaignId }: Run): boolean => kind === 'solo' && campaignId === campaign.about.id;
    const { run, isNew } = await runs.findOrMake(player, isOwn, async () =>
      newRun('solo', player, campaign, wishes),
    );
    return {
      run,
      action: !isNew && asksForNewGame(wishes) ? actionOf('new', wishes.style, wishes.seed) : undefined,
    };
  },
};

export const soloBoard: BoardType = {
  id: 'solo',
  label: 'Solo',
  howToEnter: '/play',
  campaigns: ({ listed }) => listed,
  key: (campaignId) => campaignId,
};
