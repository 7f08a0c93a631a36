import type { Choice } from '../kernel/choice.ts';
import { singularOf } from './normalise.ts';
import { abbreviates, type Match, onlyOne, phraseOf, phrasesOf } from './phrases.ts';

const COURTESY = /^(?:(?:please|now|lets|i want to|i will|ill|try to) )+| (?:please|now)$/g;

export const PRONOUN = / (?:it|them|that|this|him|her)$/;

const OTHER_VERBS: [RegExp, string][] = [
  [/^(?:open|read|show|check)(?: my)? (journal|notes)$/, '$1'],
  [/^(?:open |take |through )?(left|right|forward) door$/, '$1'],
  [/^(?:equip|hold|draw|ready|switch to|swap to|wear|put on)\b/, 'wield'],
  [/^(?:hit|strike|fight)\b/, 'attack'],
  [/^(?:eat|drink|quaff|apply|consume)\b/, 'use'],
  [/^(?:discard|put down|throw away)\b/, 'drop'],
  [/^put (.+) down$/, 'drop $1'],
  [/^pick (.+) up$/, 'take $1'],
  [/^(?:collect|loot)\b/, 'take'],
  [/^purchase\b/, 'buy'],
  [/^(?:read|study|check|describe|search)\b/, 'examine'],
  [/^(?:chat|greet)(?: to| with)?\b/, 'talk'],
  [/^(?:push|flip|toggle)\b/, 'press'],
  [/^(?:exit|bye|goodbye|leave shop)$/, 'leave'],
  [/^(?:retry|try again|go on|next|carry on)$/, 'continue'],
];

/** The phrase without "please" or "I want to". */
export function barePhraseOf(text: string): string {
  return phraseOf(phraseOf(text.replace(/^\s*i (?!want|will)/i, '')).replace(COURTESY, ''));
}

export function withUsualVerb(phrase: string): string {
  const [form, verb] = OTHER_VERBS.find(([other]) => other.test(phrase)) ?? [];
  return form && verb ? phrase.replace(form, verb) : phrase;
}

function matchOf(choices: Choice[], phrase: string, quote: string): Match | undefined {
  const [verb] = phrase.split(' ');
  const typed = singularOf(phrase);
  const withSameVerb = (phrases: string[]): string[] =>
    phrases.filter((other) => other.split(' ')[0] === verb).map(singularOf);
  const among = (fits: (choice: Choice) => boolean): Match | undefined =>
    onlyOne(choices.filter(fits), quote);
  return (
    among((choice) => withSameVerb(phrasesOf(choice)).includes(typed)) ??
    among(({ synonyms = [] }) => withSameVerb(synonyms.map(phraseOf)).includes(typed)) ??
    among((choice) => withSameVerb(phrasesOf(choice)).some((whole) => abbreviates(typed, whole)))
  );
}

/** Matches by synonyms, other verbs and plurals too. It is tried only once the strict reading has found nothing. */
export function looseMatch(choices: Choice[], phrase: string, quote: string): Match | undefined {
  const reworded = withUsualVerb(phrase);
  return (
    matchOf(choices, phrase, quote) ?? (reworded === phrase ? undefined : matchOf(choices, reworded, quote))
  );
}
