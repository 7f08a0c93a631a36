import pluralize from 'pluralize';
import { wordsOf } from './normalise.ts';

const SMALL_NUMBERS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen';
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety';

const DIGITS = new Map<string, string>([
  ...SMALL_NUMBERS.split(' ').map((word, value): [string, string] => [word, `${value}`]),
  ...TENS.split(' ').map((word, index): [string, string] => [word, `${(index + 2) * 10}`]),
]);

const LEAD_IN = /^(?:(?:answer is|it is|its|is it|you are|youre|are you|i am|im|my|your|some) )+/;

function essence(answer: string): string {
  return wordsOf(answer)
    .join(' ')
    .replace(LEAD_IN, '')
    .split(' ')
    .map((word) => DIGITS.get(word) ?? pluralize.singular(word))
    .join(' ')
    .replace(/\b([2-9])0 ([1-9])\b/g, '$1$2')
    .replace(/\b(?:([1-9]) )?hundred(?:(?: and)? (\d\d?)\b)?/g, (_, hundreds = '1', rest = '0') =>
      String(Number(hundreds) * 100 + Number(rest)),
    )
    .replaceAll(' ', '');
}

/** Forgives case, articles, plurals, spacing, digits for number words and a lead-in such as "is it". */
export function isSameAnswer(right: string, given: string): boolean {
  return essence(right) === essence(given);
}
