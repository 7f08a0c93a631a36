import { partyText } from '../commands/party/status.ts';
import type { Choice } from '../game/kernel/choice.ts';
import type { View } from '../game/kernel/view.ts';
import { dayOf } from '../runs/calendar.ts';
import type { Run } from '../runs/queries.ts';
import type { Display } from '../runs/request.ts';
import { controlId } from './button-ids.ts';
import { type Button, chunked, lines, menu, type Part } from './components.ts';
import { countdown, figure, meterText, noticeText } from './markdown.ts';
import { secondsLeft } from './time-left.ts';

const OPTIONS_PER_MENU = 25;

export function isPrivate({ messageState }: Run): boolean {
  return messageState.screens[0]?.private ?? false;
}

function highScore({ progress }: Run, view: View): number {
  return Math.max(view.score, progress.bestRanked, progress.ranked ? 0 : progress.bestUnranked);
}

function scoreLine(run: Run, view: View): string {
  const change =
    view.scoreChange === 0
      ? ''
      : ` (${view.scoreChange > 0 ? '+' : '−'}${figure(Math.abs(view.scoreChange))})`;
  const classic = run.day ? 'second try' : 'chosen seed';
  const unranked = run.progress.ranked
    ? ''
    : ` · ${view.style === 'classic' ? classic : view.style}, unranked`;
  return `⭐ Score **${figure(view.score)}**${change} · High score ${figure(highScore(run, view))}${unranked}`;
}

function clockLine({ run, shownAt }: Display, view: View | undefined): string | undefined {
  const { dueAt } = run.progress;
  if (dueAt !== null)
    return `⏳ **Your move: ${secondsLeft(dueAt, shownAt)}.** Time runs out ${countdown(dueAt)}`;
  return view?.timed ? '⏳ **Your move.** The clock waits for your next click.' : undefined;
}

function pastDayLine({ run: { day }, shownAt }: Display, view: View | undefined): string | undefined {
  if (!day || day === dayOf(shownAt) || view?.ended) return undefined;
  return `📅 This is the run of ${day}, and counts for that day. Today’s waits for you after it.`;
}

/** The foot of every screen, menus too: a clock that is running must never be out of sight. */
export function statusText(display: Display, view: View | undefined): string {
  const { run, notice, isCopy, shownAt } = display;
  const channelId = run.messageState.screens[0]?.channelId;
  return lines(
    view?.foe && meterText('👹', view.foe),
    view && (view.vitals ?? meterText('❤️', { ...view.hero, name: view.foe ? view.hero.name : 'Health' })),
    view?.standing.join(' · '),
    view && scoreLine(run, view),
    view && run.party && partyText(run.party, view, shownAt),
    pastDayLine(display, view),
    clockLine(display, view),
    notice && (notice.tone === 'plain' ? notice.reason : noticeText(notice, isPrivate(run))),
    isCopy && channelId && `-# Only you see this. The game’s own message is in <#${channelId}>.`,
  );
}

export function choiceButton(
  run: Run,
  { id, label, icon, isIconOnly, emphasis, barred, asks }: Choice,
): Button {
  const control = asks ? ({ type: 'box', choiceId: id } as const) : ({ type: 'choose', id } as const);
  return { id: controlId(run, control), label, icon, isIconOnly, emphasis, disabled: barred !== undefined };
}

export function choiceMenus(run: Run, choices: Choice[], placeholder: string): Part[] {
  return chunked(choices, OPTIONS_PER_MENU).flatMap((group, index) =>
    menu(
      controlId(run, { type: 'pick', index }),
      index === 0 ? placeholder : 'More',
      group.map(({ id, label, detail }) => ({ value: id, label, description: detail })),
    ),
  );
}

export function closeButton(run: Run): Button {
  return { id: controlId(run, { type: 'look' }), label: 'Close' };
}
