import type { Choice, Input, Refusal } from '../kernel/choice.ts';
import { anyOf } from '../kernel/prose.ts';
import { wordsOf } from './normalise.ts';

export type Match = { input: Input & { type: 'choose' } } | { refusal: Refusal };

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

export function phrasesOf({ label, words = [] }: Choice): string[] {
  return [label, ...words].map(phraseOf);
}

/**
 * "take vial" fits "Take red vial": the same verb, and no word more often than the choice has it.
 * A phrase of numbers alone is a square on a map, and part of that is another square.
 */
export function abbreviates(typed: string, phrase: string): boolean {
  const given = typed.split(' ');
  const words = phrase.split(' ');
  const countIn = (list: string[], word: string): number => list.filter((other) => other === word).length;
  return (
    given[0] === words[0] &&
    /[^\d ]/.test(phrase) &&
    given.every((word) => countIn(given, word) <= countIn(words, word))
  );
}

/** The one match that is open, or else a barred one, so that `step` says why not. */
export function onlyOne(matches: Choice[], text: string): Match | undefined {
  const possible = matches.filter(({ barred }) => !barred);
  if (possible.length > 1) {
    const named = possible.slice(0, MOST_NAMED).map(({ label }) => `**${label}**`);
    const others = possible.length > MOST_NAMED ? ['another'] : [];
    return { refusal: { reason: `Which one: ${anyOf([...named, ...others])}?`, quote: text } };
  }
  const choice = possible[0] ?? matches[0];
  return choice && { input: { type: 'choose', id: choice.id } };
}
