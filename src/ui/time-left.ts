import { counted } from './markdown.ts';

/** Said in words beside every countdown, since Discord's own is reported to freeze on phones. */
export function secondsLeft(dueAt: number, now: number): string {
  return counted(Math.max(1, Math.round((dueAt - now) / 1000)), 'second');
}
