import type { FailureCause } from './meter.ts';

const NOT_PLAYED = 'so that move was not played. Your game is safe';

const APOLOGIES: Record<FailureCause, string> = {
  full: `The bot’s disk is full, ${NOT_PLAYED}: try again once its host has made room.`,
  locked: `The bot’s database is locked, ${NOT_PLAYED}: try again in a moment.`,
  unreachable: `The bot cannot reach its database, ${NOT_PLAYED}: try again in a moment.`,
  cut: 'The bot lost touch with its database, so that move may not have been played. Your game is safe: in a moment, type `/play` to see where you are.',
  discord: 'Your game is safe, but Discord would not show the answer. Type `/play` to see where you are.',
  other: 'Something went wrong, and that did not go through. Your game is safe: try again, or type `/play`.',
};
const PLAYED = 'That move was played, but could not be shown. Your game is safe: type `/play` to see it.';

export function apologyFor(cause: FailureCause, wasStored: boolean): string {
  return wasStored && cause !== 'discord' ? PLAYED : APOLOGIES[cause];
}
