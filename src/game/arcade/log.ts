import type { ArcadeLevel } from './level.ts';
import type { RunOptions } from './state.ts';
import { ALL_KEYS, type Keys, LIVES, MAX_TICKS, RULES_VERSION } from './units.ts';

/** Room for twenty minutes at more than fifteen changes of key a second. */
export const MAX_LOG_LENGTH = 48_000;

export interface InputLog extends RunOptions {
  version: number;
  levelHash: string;
  /** The keys of each tick. */
  keys: Uint8Array;
}

/** One letter for each set of keys. */
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef';
const HEADER = /^([1-9]\d{0,3})\.([0-9a-f]{8})\.([1-9])(a?)\./;

/** Gives `version.hash.lives.`, and then a letter and a count of ticks for each stretch of unchanged keys. */
export function encodeLog(
  level: Pick<ArcadeLevel, 'hash'>,
  keys: ArrayLike<Keys>,
  { lives = LIVES, isAssisted = false }: Partial<RunOptions> = {},
): string {
  let text = `${RULES_VERSION}.${level.hash}.${lives}${isAssisted ? 'a' : ''}.`;
  const keysAt = (index: number): Keys => (keys[index] as Keys) & ALL_KEYS;
  for (let from = 0, to = 1; from < keys.length; to++) {
    if (to < keys.length && keysAt(to) === keysAt(from)) continue;
    text += `${LETTERS[keysAt(from)]}${to - from}`;
    from = to;
  }
  return text;
}

/** Accepts only what `encodeLog` writes, so that a run has one spelling. */
export function parseLog(text: string): InputLog | undefined {
  const header = text.length <= MAX_LOG_LENGTH && HEADER.exec(text);
  if (!header) return undefined;
  const stretch = /([A-Za-f])([1-9]\d{0,4})/y;
  stretch.lastIndex = header[0].length;
  const keys = new Uint8Array(MAX_TICKS);
  let ticks = 0;
  while (stretch.lastIndex < text.length) {
    const [, letter, count] = stretch.exec(text) ?? [];
    if (!letter) return undefined;
    const held = LETTERS.indexOf(letter);
    const end = ticks + Number(count);
    if (end > MAX_TICKS || held === keys[ticks - 1]) return undefined;
    keys.fill(held, ticks, end);
    ticks = end;
  }
  const [, version, levelHash = '', lives, assist] = header;
  return {
    version: Number(version),
    levelHash,
    lives: Number(lives),
    isAssisted: assist === 'a',
    keys: keys.slice(0, ticks),
  };
}

/** Whether the log was recorded on this very level, under today's rules. */
export function isCurrent(level: Pick<ArcadeLevel, 'hash'>, log: InputLog): boolean {
  return log.version === RULES_VERSION && log.levelHash === level.hash;
}
