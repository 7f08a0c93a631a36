import type { View } from '../game/kernel/view.ts';
import { dayAfter } from '../sessions/calendar.ts';
import type { Finale } from '../sessions/finale.ts';
import type { Aside } from '../sessions/visit.ts';
import type { Run } from '../store/runs.ts';
import { controlId, startId } from './custom-ids.ts';
import { rowText } from './leaderboard.ts';
import { countdown, counted, figure, plain } from './markdown.ts';
import { type Button, lines, panel, rows, type Screen, text } from './parts.ts';

export function endingButtons(run: Run, { style }: View): Button[] {
  const board = { id: controlId(run, { type: 'leaderboard' }), label: 'Leaderboard' };
  if (run.kind === 'daily')
    return [{ id: controlId(run, { type: 'share' }), label: 'Post my result', emphasis: 'main' }, board];
  const again: Button = { id: controlId(run, { type: 'new', style }), label: 'Play again', emphasis: 'main' };
  return run.kind === 'party'
    ? [again, board]
    : [again, board, { id: controlId(run, { type: 'slots' }), label: 'Saves' }];
}

function dailyText(day: string, { daily }: Finale): string | undefined {
  if (!daily) return undefined;
  return lines(
    `🔥 Streak: **${counted(daily.streak.current, 'day')}** (best ${daily.streak.best}). The next descent opens ${countdown(Date.parse(dayAfter(day)))}.`,
    `### The board for ${day}`,
    ...daily.leaders.map((row) => rowText({ ...row, names: [row.name ?? ''], hasLeft: false })),
  );
}

export function verdictText(run: Run, { score, turns, defeats, recap }: View, finale: Finale = {}): string {
  const rank = finale.standing?.rank;
  const unranked = run.progress.ranked ? undefined : 'Unranked: only classic games with no chosen seed rank.';
  return lines(
    `### 🏆 Final score: ${figure(score)}`,
    recap ?? `${counted(turns, 'turn')}, ${counted(defeats, 'defeat')}.`,
    rank ? `Your rank on this server: **#${figure(rank)}**` : unranked,
    run.day && dailyText(run.day, finale),
  );
}

/** For the channel, so it tells how it went and nothing of what is down there. */
export function sharedResultScreen(name: string, { campaign, run, view }: Aside & { kind: 'share' }): Screen {
  return panel(
    '#e0b060',
    text(
      lines(
        `**${plain(name)}** · ${campaign.about.title}, ${run.day}`,
        view.recap,
        `⭐ ${counted(view.score, 'point')}`,
      ),
    ),
    rows([{ id: startId({ campaignId: campaign.about.id }), label: 'Try today’s run', emphasis: 'main' }]),
  );
}
