import { choices as choicesOf, step } from '../engine.ts';
import { type Choice, partsOf } from '../kernel/choice.ts';
import { type Game, topFrame } from '../kernel/state.ts';
import { recognise, type Shortcut, shortcutFor } from './interpret.ts';
import { barePhraseOf, looseMatch, PRONOUN, withUsualVerb } from './loose.ts';
import { menuShortcutFor } from './menu-words.ts';
import { wordsOf } from './normalise.ts';
import { type Match, phraseOf, phrasesOf } from './phrases.ts';
import { type Expansion, expand } from './quantities.ts';
import { descriptionChoices, descriptionOf } from './unavailable.ts';

export type Reading = Match | Expansion | { shortcut: Shortcut; slot?: number } | { description: string };

/** A game, and its choices, which take a search to find. */
export interface Situation extends Game {
  choices: Choice[];
  /** The id of the choice that this line played last. */
  previous?: string;
}

export function situationOf({ campaign, state }: Game, previous?: string): Situation {
  return { campaign, state, choices: choicesOf(campaign, state), previous };
}

/** "kick the troll" is "kick". */
function withoutFoe({ campaign, state }: Game, phrase: string): string {
  const { mode, id } = topFrame(state);
  const foe = mode === 'battle' && campaign.monsters[id];
  if (!foe) return phrase;
  const names = [...wordsOf(foe.name), 'monster', 'enemy', 'foe', 'it', 'him', 'her', 'them'];
  const [verb, ...rest] = phrase.split(' ');
  return [verb, ...rest.filter((word) => !names.includes(word))].join(' ').replace(/ (?:at|on|from)$/, '');
}

/** "It" is the thing just handled in this line. Otherwise the verb stands alone, and asks which if several fit. */
function withoutPronoun({ campaign, previous = '' }: Situation, phrase: string): string {
  const item = campaign.items[partsOf(previous)[1]];
  return phrase.replace(PRONOUN, item ? ` ${phraseOf(item.name)}` : '');
}

/** "n n e": each word is a whole command, and no two together make another. */
function wordByWord(choices: Choice[], phrase: string): Expansion | undefined {
  const known = choices.flatMap(phrasesOf);
  const words = phrase.split(' ');
  const standsAlone = (word: string, index: number): boolean =>
    known.includes(word) && !known.includes(`${word} ${words[index + 1]}`);
  return words.length > 1 && words.every(standsAlone) ? { commands: words } : undefined;
}

function looseChoice(
  situation: Situation,
  among: Choice[],
  phrase: string,
  text: string,
): Reading | undefined {
  const match = looseMatch([...among, ...descriptionChoices(situation)], phrase, text);
  const [verb, id] = partsOf(match && 'input' in match ? match.input.id : '');
  return verb === 'describe' ? { description: descriptionOf(situation, id) } : match;
}

function looseShortcut(text: string): Reading | undefined {
  const phrase = barePhraseOf(text);
  const shortcut = menuShortcutFor(text) ?? menuShortcutFor(phrase);
  if (shortcut) return { shortcut };
  return shortcutFor(
    phrase.replace(/^(?:open|show|view|check|examine)(?: me)?(?: my)? |(?: my)? game\b/, ''),
  );
}

export function isWrongAnswer({ campaign, state }: Game, reading: Reading | undefined): boolean {
  if (!reading || !('input' in reading) || reading.input.text === undefined) return false;
  return 'refusal' in step(campaign, state, reading.input);
}

/** Reads text as a single command. A label, an abbreviation or a right answer wins over every looser form. */
export function readCommand(situation: Situation, text: string): Reading | undefined {
  const { choices } = situation;
  const strict = recognise(choices, text);
  const phrase = barePhraseOf(text);
  if (isWrongAnswer(situation, strict)) {
    return looseShortcut(text) ?? looseChoice(situation, [], phrase, text) ?? strict;
  }
  if (strict || phrase === '') return strict;
  const phrases = new Set([
    phrase,
    withoutPronoun(situation, phrase),
    withoutPronoun(situation, withUsualVerb(phrase)),
    withoutFoe(situation, phrase),
  ]);
  return (
    looseShortcut(text) ??
    [...phrases].map((form) => looseChoice(situation, choices, form, text)).find(Boolean) ??
    expand(situation, choices, text) ??
    wordByWord(choices, phrase)
  );
}
