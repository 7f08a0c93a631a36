import { view } from '../../game/engine.ts';
import type { Campaign } from '../../game/kernel/campaign.ts';
import type { ReadableRun } from '../../runs/loaded-run.ts';
import type { Standing } from '../../runs/scores.ts';
import type { Screen } from '../../ui/components.ts';
import { GOLD, lines, panel, rows, text } from '../../ui/components.ts';
import { counted, plain } from '../../ui/markdown.ts';
import { rowText } from '../leaderboard/screen.ts';
import { startId } from '../play/start-request.ts';

export const TRY_TODAY = 'Try today’s run';

function invitingPost({ about }: Campaign, ...texts: (string | undefined)[]): Screen {
  return panel(
    GOLD,
    text(lines(...texts)),
    rows([{ id: startId({ campaignId: about.id }), label: TRY_TODAY, emphasis: 'main' }]),
  );
}

export interface Results {
  day: string;
  leaders: Standing[];
  total: number;
  week: string;
  /** None unless the day ended its week. */
  weekLeaders: Standing[];
}

export function resultsScreen(
  campaign: Campaign,
  { day, leaders, total, week, weekLeaders }: Results,
): Screen {
  const [winner] = weekLeaders;
  const ofWeek =
    winner &&
    lines(
      `### 👑 ${plain(winner.name ?? '') || 'A former member'} wins the league for the week of ${week}`,
      ...weekLeaders.map(rowText),
      '-# A new league begins today.',
    );
  const ofDay = lines(
    `### ${campaign.about.title}: the result for ${day}`,
    ...leaders.map(rowText),
    `-# ${counted(total, 'player')} took part.`,
  );
  return invitingPost(campaign, ofWeek, total > 0 ? ofDay : undefined);
}

/** For the channel, so it tells how it went and nothing of what is down there. */
export function sharedResultScreen(name: string, { campaign, game, run }: ReadableRun): Screen {
  const { recap, score } = view(campaign, game.state);
  const unranked = run.progress.ranked ? '' : ' · second try, unranked';
  return invitingPost(
    campaign,
    `**${plain(name)}** · ${campaign.about.title}, ${run.key}`,
    recap,
    `⭐ ${counted(score, 'point')}${unranked}`,
  );
}
