import type { FailureCause } from './observer.ts';

const NOT_PLAYED = 'so that move was not played. Your game is safe: try again';
const IN_DOUBT =
  'so that move may not have been played. Your game is safe: in a moment, type `/play` to see where you are.';
const PLAYED = 'That move was played, but could not be shown. Your game is safe: type `/play` to see it.';
const NOT_SHOWN =
  'Your game is safe, but Discord would not show the answer. Type `/play` to see where you are.';

const TROUBLES: Record<Exclude<FailureCause, 'discord'>, [trouble: string, outcome: string]> = {
  full: ['The bot’s disk is full', `${NOT_PLAYED} once its host has made room.`],
  locked: ['The bot’s database is locked', `${NOT_PLAYED} in a moment.`],
  readonly: ['The bot’s database is read-only', `${NOT_PLAYED} once its host has mended that.`],
  unreachable: ['The bot cannot reach its database', `${NOT_PLAYED} in a moment.`],
  cut: ['The bot lost touch with its database', IN_DOUBT],
  other: [
    'Something went wrong',
    'and that did not go through. Your game is safe: try again, or type `/play`.',
  ],
};

/** After a deferral Discord takes any number of answers, so another process may have played the move and shown it. */
export function apologyFor(
  cause: FailureCause,
  { wasStored, wasDeferred }: { wasStored: boolean; wasDeferred: boolean },
): string {
  if (cause === 'discord') return NOT_SHOWN;
  if (wasStored) return PLAYED;
  const [trouble, outcome] = TROUBLES[cause];
  return `${trouble}, ${wasDeferred ? IN_DOUBT : outcome}`;
}
