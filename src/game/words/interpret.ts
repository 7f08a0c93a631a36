import { distance } from 'fastest-levenshtein';
import { type Choice, type Input, isTooLong, type Refusal, TOO_LONG } from '../kernel/choice.ts';
import { anyOf } from '../kernel/prose.ts';
import type { MenuShortcut } from './menu-words.ts';
import { wordsOf } from './normalise.ts';

/** Words that ask about the game instead of playing it. */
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

export type Meaning = { input: Input } | { shortcut: ReservedShortcut; slot?: number } | { refusal: Refusal };

const MOST_NAMED = 4;

const VERB_FORMS: [RegExp, string][] = [
  [/^(?:go|move|walk|head)(?: to)? (?=.)/, ''],
  [/^(?:x|look at|look in|look|inspect) (?!around$)/, 'examine '],
  [/^(?:get|grab|pick up)\b/, 'take'],
  [/^(?:talk|speak)(?: to| with)?\b/, 'talk'],
];

/** The one spelling shared by all the ways to type a command. */
export function phraseOf(text: string): string {
  return VERB_FORMS.reduce((phrase, [form, verb]) => phrase.replace(form, verb), wordsOf(text).join(' '));
}

function phrasesOf({ label, words = [] }: Choice): string[] {
  return [label, ...words].map(phraseOf);
}

export function shortcutFor(text: string): Meaning | undefined {
  const [, word, slot] = phraseOf(text).match(/^(.*?)(?:(?<=^save|^load)(?: slot)? (\d+))?$/) ?? [];
  const found = Object.entries(SHORTCUT_WORDS).find(([, words]) => words.some((known) => known === word));
  return found && { shortcut: found[0] as ReservedShortcut, slot: slot ? Number(slot) : undefined };
}

/** "take vial" fits "Take red vial": the same verb, and no word that the choice lacks. */
function abbreviates(typed: string, phrase: string): boolean {
  const [verb, ...rest] = typed.split(' ');
  const words = phrase.split(' ');
  return verb === words[0] && rest.every((word) => words.includes(word));
}

function onlyOne(matches: Choice[], text: string): Meaning | undefined {
  const possible = matches.filter(({ barred }) => !barred);
  if (possible.length > 1) {
    return {
      refusal: {
        reason: `Which one: ${anyOf(possible.slice(0, MOST_NAMED).map(({ label }) => `**${label}**`))}?`,
        quote: text,
      },
    };
  }
  const choice = possible[0] ?? matches[0];
  return choice && { input: { type: 'choose', id: choice.id } };
}

function suggestion(choices: Choice[], typed: string): string | undefined {
  const candidates = [
    ...choices
      .filter(({ barred }) => !barred)
      .map((choice) => ({ name: choice.label, phrases: phrasesOf(choice) })),
    ...Object.values(SHORTCUT_WORDS).map(([name]) => ({ name, phrases: [name] })),
  ];
  const gapTo = (phrase: string): number => (phrase.split(' ').includes(typed) ? 1 : distance(phrase, typed));
  const [nearest] = candidates
    .map(({ name, phrases }) => ({
      name,
      gap: Math.min(...phrases.filter(({ length }) => length > 2).map(gapTo)),
    }))
    .sort((a, b) => a.gap - b.gap);
  return nearest && nearest.gap <= Math.ceil(typed.length / 3) ? nearest.name : undefined;
}

function unrecognised(choices: Choice[], text: string): Meaning {
  const guess = suggestion(choices, phraseOf(text));
  const advice = guess ? `Did you mean **${guess}**?` : 'Type what a button says, or **help**.';
  return { refusal: { reason: `Command not recognized… ${advice}`, quote: text } };
}

/** Works out what typed text asks for. A guess is only ever suggested, never played. */
export function interpret(choices: Choice[], text: string): Meaning {
  if (isTooLong(text)) return { refusal: TOO_LONG };
  if (text.trim() === '?') return { shortcut: 'help' };
  const typed = phraseOf(text);
  if (typed === '') return unrecognised([], text);

  const among = (fits: (choice: Choice) => boolean): Meaning | undefined =>
    onlyOne(choices.filter(fits), text);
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
  return (
    among((choice) => phrasesOf(choice).some((phrase) => abbreviates(typed, phrase))) ??
    unrecognised(choices, text)
  );
}

/** The text that `interpret` reads as this input. */
export function typedForm(choice: Choice, text?: string): string {
  return [choice.label.toLowerCase(), text].filter(Boolean).join(' ');
}
