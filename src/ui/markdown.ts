import type { Line } from '../game/kernel/events.ts';
import type { HealthBar } from '../game/kernel/mode.ts';
import type { Notice } from '../runs/plan.ts';

const BAR_CELLS = 10;
const FIGURES = new Intl.NumberFormat('en-US');

const DIRECTION_MARKS = /[\u061c\u200e\u200f]/g;
/** The blocks that Unicode sets aside for right-to-left scripts. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
/** The last dot of a host that has a path. Discord links invites and gifts with no `https:`, even if escaped. */
const DOT_OF_LINK = /\.(?=[a-z]{2,}\.?(:\d+)?[/\\])/gi;
const ZERO_WIDTH_SPACE = '\u200b';

/** Makes a player's name or words show as typed: no markup, link, mention or reordering of the line around them. */
export function plain(text: string): string {
  const escaped = text
    .replace(DIRECTION_MARKS, '')
    .replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ')
    .trim()
    .replace(DOT_OF_LINK, `.${ZERO_WIDTH_SPACE}`)
    .replace(/[\\*_~`|<>#[\]@:-]/g, '\\$&');
  // Isolated, or the numbers that follow would be laid out from right to left too.
  return RIGHT_TO_LEFT.test(escaped) ? `\u2068${escaped}\u2069` : escaped;
}

export function spoiler(text: string, isPrivate: boolean): string {
  return isPrivate ? text : `||${text}||`;
}

export function countdown(time: number): string {
  return `<t:${Math.floor(time / 1000)}:R>`;
}

/** Said in words beside every countdown, since Discord's own is reported to freeze on phones. */
export function secondsLeft(dueAt: number, now: number): string {
  return counted(Math.max(1, Math.round((dueAt - now) / 1000)), 'second');
}

export function figure(value: number): string {
  return FIGURES.format(value);
}

export function counted(value: number, noun: string): string {
  return `${figure(value)} ${noun}${value === 1 ? '' : 's'}`;
}

export function lineText({ text, who, icon, tone, secret }: Line, isPrivate: boolean): string {
  const words = secret ? spoiler(text, isPrivate) : text;
  const line = [icon, who ? `**${who}:** ${words}` : words].filter(Boolean).join(' ');
  if (tone) return `${tone === 'loud' ? '###' : '-#'} ${line}`;
  return who ? `> ${line}` : line;
}

export function meterText(icon: string, { name, value, max }: HealthBar): string {
  // Rounding up keeps a last point of health visible.
  const filled = Math.min(BAR_CELLS, Math.ceil((value / max) * BAR_CELLS));
  return `${icon} \`${'█'.repeat(filled)}${'░'.repeat(BAR_CELLS - filled)}\` **${value}/${max}** ${name}`;
}

export function noticeText({ reason, quote, secret, tone }: Notice, isPrivate: boolean): string {
  if (tone) return `${{ done: '✅ ', quiet: '-# ', plain: '' }[tone]}${reason}`;
  const typed = quote && plain(quote);
  return `⚠️ ${reason}${typed ? `\n-# You typed: ${secret ? spoiler(typed, isPrivate) : typed}` : ''}`;
}
