import { rowText } from '../commands/leaderboard/screen.ts';
import type { View } from '../game/kernel/view.ts';
import { dayAfter, dayOf } from '../runs/calendar.ts';
import type { Run } from '../runs/queries.ts';
import type { Aside } from '../runs/request.ts';
import type { Finale } from '../sessions/finale.ts';
import { controlId, startId } from './button-ids.ts';
import { type Button, lines, panel, rows, type Screen, text } from './components.ts';
import { countdown, counted, figure, plain } from './markdown.ts';

function todayButton({ campaignId }: Run): Button {
  return { id: startId({ campaignId }), label: 'Try today’s run', emphasis: 'main' };
}

function isPast(day: string): boolean {
  return day < dayOf(Date.now());
}

export function endingButtons(run: Run, { style }: View): Button[] {
  const board = { id: controlId(run, { type: 'leaderboard' }), label: 'Leaderboard' };
  if (run.day) {
    const disabled = run.messageState.postedAt !== undefined;
    const share: Button = {
      id: controlId(run, { type: 'share' }),
      label: 'Post my result',
      emphasis: 'main',
      disabled,
    };
    return [share, board, ...(isPast(run.day) ? [todayButton(run)] : [])];
  }
  const again: Button = { id: controlId(run, { type: 'new', style }), label: 'Play again', emphasis: 'main' };
  return run.kind === 'party'
    ? [again, board]
    : [again, board, { id: controlId(run, { type: 'slots' }), label: 'Saves' }];
}

function dailyText(day: string, { daily }: Finale): string | undefined {
  const next = isPast(day)
    ? 'Today’s descent is open.'
    : `The next descent opens at 00:00 UTC, ${countdown(Date.parse(dayAfter(day)))}.`;
  if (!daily) return next;
  return lines(
    `🔥 Streak: **${counted(daily.streak.current, 'day')}** (best ${daily.streak.best}). ${next}`,
    `### The board for ${day}`,
    ...daily.leaders.map((row) => rowText({ ...row, names: [row.name ?? ''], hasLeft: false })),
  );
}

export function verdictText(run: Run, { score, turns, defeats, recap }: View, finale: Finale = {}): string {
  const rank = finale.standing?.rank;
  const why = run.day ? 'only the day’s first try ranks' : 'only classic games with no chosen seed rank';
  const unranked = run.progress.ranked ? undefined : `Unranked: ${why}.`;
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
        `⭐ ${counted(view.score, 'point')}${run.progress.ranked ? '' : ' · second try, unranked'}`,
      ),
    ),
    rows([todayButton(run)]),
  );
}
