import type { Choice } from '../kernel/choice.ts';
import { interpret } from './interpret.ts';
import { looseMatch, PRONOUN } from './loose.ts';
import { menuShortcutFor } from './menu-words.ts';
import { phraseOf } from './phrases.ts';
import { EVERYTHING } from './quantities.ts';
import { splitsOf } from './separators.ts';

const ALWAYS = ['Look', 'Inventory', 'Help'];

/** Whether `readTyped` may find a meaning in text that only looks like the start of a label. */
function standsAsTyped(choices: Choice[], typed: string): boolean {
  const phrase = phraseOf(typed);
  return (
    splitsOf(typed).length > 0 ||
    menuShortcutFor(typed) !== undefined ||
    EVERYTHING.test(phrase) ||
    PRONOUN.test(phrase) ||
    (phrase !== '' && 'input' in (looseMatch(choices, phrase, typed) ?? {}))
  );
}

/** Texts to offer while the player types. Enter takes the first, so that is what the text means as it stands. */
export function completions(choices: Choice[], typed: string): string[] {
  const open = choices.filter(({ barred, asks }) => !barred && !asks);
  const wanted = phraseOf(typed);
  const matching = [...open.map(({ label }) => label), ...ALWAYS].filter((label) =>
    ` ${phraseOf(label)}`.includes(` ${wanted}`),
  );
  const meaning = interpret(choices, typed);
  if ('refusal' in meaning && !standsAsTyped(choices, typed)) return matching;
  const meant = 'input' in meaning && open.find(({ id }) => id === meaning.input.id);
  const first = meant ? meant.label : typed.trim();
  return [first, ...matching.filter((label) => phraseOf(label) !== phraseOf(first))];
}
