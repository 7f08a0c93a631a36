import type { Line } from '../game/kernel/events.ts';
import type { Meter } from '../game/kernel/mode.ts';
import type { Notice } from '../sessions/visit.ts';

const BAR_CELLS = 10;

/** Makes a player's name or words show as typed: no markup, link, mention or change of text direction. */
export function plain(text: string): string {
  return text
    .replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ')
    .trim()
    .replace(/[\\*_~`|<>#[\]@:-]/g, '\\$&');
}

export function spoiler(text: string, isPrivate: boolean): string {
  return isPrivate ? text : `||${text}||`;
}

export function countdown(time: number): string {
  return `<t:${Math.floor(time / 1000)}:R>`;
}

export function figure(value: number): string {
  return value.toLocaleString('en-US');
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

export function meterText(icon: string, { name, value, max }: Meter): string {
  // Rounding up keeps a last point of health visible.
  const filled = Math.min(BAR_CELLS, Math.ceil((value / max) * BAR_CELLS));
  return `${icon} \`${'█'.repeat(filled)}${'░'.repeat(BAR_CELLS - filled)}\` **${value}/${max}** ${name}`;
}

export function noticeText({ reason, quote, secret, tone }: Notice, isPrivate: boolean): string {
  if (tone) return tone === 'done' ? `✅ ${reason}` : `-# ${reason}`;
  const typed = quote && plain(quote);
  return `⚠️ ${reason}${typed ? `\n-# You typed: ${secret ? spoiler(typed, isPrivate) : typed}` : ''}`;
}
