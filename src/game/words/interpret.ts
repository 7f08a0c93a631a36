import { type Choice, isTooLong, TOO_LONG } from '../kernel/choice.ts';
import type { MenuShortcut } from './menu-words.ts';
import { abbreviates, type Match, onlyOne, phraseOf, phrasesOf } from './phrases.ts';
import { unrecognised } from './suggestions.ts';

/** Words that ask about the game instead of playing it. No riddle may have one for its answer. */
const SHORTCUT_WORDS = {
  look: ['look', 'look around', 'x', 'examine', 'exits', 'status'],
  bag: ['inventory', 'inv', 'i', 'bag', 'items'],
  help: ['help', 'h'],
  hint: ['hint'],
  map: ['map', 'm'],
  save: ['save'],
  load: ['load', 'restore'],
  leaderboard: ['leaderboard', 'scores', 'score'],
} as const;
type ReservedShortcut = keyof typeof SHORTCUT_WORDS;
export type Shortcut = ReservedShortcut | MenuShortcut;

export type Meaning = Match | { shortcut: ReservedShortcut; slot?: number };

export function shortcutFor(text: string): Meaning | undefined {
  const [, word, slot] = phraseOf(text).match(/^(.*?)(?:(?<=^save|^load)(?: slot)? (\d+))?$/) ?? [];
  const found = Object.entries(SHORTCUT_WORDS).find(([, words]) => words.some((known) => known === word));
  return found && { shortcut: found[0] as ReservedShortcut, slot: slot ? Number(slot) : undefined };
}

/** Reads text as one choice, by its label, its words or an abbreviation, or as a shortcut or an answer. */
export function recognise(choices: Choice[], text: string): Meaning | undefined {
  if (text.trim() === '?') return { shortcut: 'help' };
  const typed = phraseOf(text);
  if (typed === '') return undefined;

  const among = (fits: (choice: Choice) => boolean): Match | undefined => onlyOne(choices.filter(fits), text);
  const exact =
    among(({ label }) => phraseOf(label) === typed) ??
    among((choice) => phrasesOf(choice).includes(typed)) ??
    shortcutFor(text);
  if (exact) return exact;

  const question = choices.find(({ asks }) => asks);
  if (question) {
    const answer = text.normalize('NFKC').replace(/^\W*(?:answer(?: is)?|say)\b[\s:]+/i, '');
    return { input: { type: 'choose', id: question.id, text: answer } };
  }
  return among((choice) => phrasesOf(choice).some((phrase) => abbreviates(typed, phrase)));
}

/** The strict reading of one command, which needs only the choices. Players get `readTyped`, which begins with it. */
export function interpret(choices: Choice[], text: string): Meaning {
  if (isTooLong(text)) return { refusal: TOO_LONG };
  return recognise(choices, text) ?? { refusal: unrecognised(choices, text) };
}

/** The text that `interpret` reads as this input. */
export function typedForm(choice: Choice, text?: string): string {
  return [choice.label.toLowerCase(), text].filter(Boolean).join(' ');
}
