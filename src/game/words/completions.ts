import type { Choice } from '../kernel/choice.ts';
import { interpret, phraseOf } from './interpret.ts';

const ALWAYS = ['Look', 'Inventory', 'Help'];

/** Texts to offer while the player types. Enter takes the first, so that is what the text means as it stands. */
export function completions(choices: Choice[], typed: string): string[] {
  const open = choices.filter(({ barred, asks }) => !barred && !asks);
  const wanted = phraseOf(typed);
  const matching = [...open.map(({ label }) => label), ...ALWAYS].filter((label) =>
    ` ${phraseOf(label)}`.includes(` ${wanted}`),
  );
  const meaning = interpret(choices, typed);
  if ('refusal' in meaning) return matching;
  const meant =
    'input' in meaning && open.find(({ id }) => meaning.input.type === 'choose' && id === meaning.input.id);
  const first = meant ? meant.label : typed.trim();
  return [first, ...matching.filter((label) => phraseOf(label) !== phraseOf(first))];
}
