import { singularOf, wordsOf } from './normalise.ts';
import { withDigits, withSignsSpelt } from './numbers.ts';

const LEAD_IN = /^(?:(?:answer is|it is|its|is it|you are|youre|are you|i am|im|my|your|some) )+/;

/** Only these may surround an answer. None is a guess of its own or a denial. */
const HEDGE_BEFORE =
  /^(?:answers?|guess|say|is|was|are|be|it|its|that|thats|this|they|theyre|there|theres|i|id|ill|my|we|you|think|believe|reckon|bet|know|would|could|must|might|has to|maybe|perhaps|probably|surely|obviously|how about|what about|word|um+|hm+|oh|ah|ok|okay|yes|so|exactly) /;
const HEDGE_AFTER =
  / (?:i think|i guess|maybe|perhaps|please|of course|is answer|is my answer|in all|in total|of them)$/;

const NUMBER = /^((?:minus )?\d+(?: point \d+)?)(?: (.+))?$/;
const CHANGES_A_NUMBER =
  /\d|\b(?:not?|never|n?or|and|but|half|thousand|million|plus|minus|more|less|fewer|\w+nt)\b/;

function essence(phrase: string): string {
  return singularOf(withDigits(phrase.replace(LEAD_IN, ''))).replaceAll(' ', '');
}

/** The phrase, and what is left as each hedge is taken off, since the answer may itself begin like one. */
function readingsOf(phrase: string): string[] {
  const peel = (text: string, hedge: RegExp): string[] =>
    hedge.test(text) ? [text, ...peel(text.replace(hedge, ''), hedge)] : [text];
  return peel(phrase, HEDGE_BEFORE).flatMap((rest) => peel(rest, HEDGE_AFTER));
}

function isSameNumber(right: string, given: string, riddle: string): boolean {
  // A year or a code may be read out in pieces.
  if (right.length > 2 && given.replaceAll(' ', '') === right) return true;
  const [, number, unit] = given.match(NUMBER) ?? [];
  if (number !== right) return false;
  if (unit === undefined) return true;
  const known = wordsOf(riddle).map(singularOf);
  return !CHANGES_A_NUMBER.test(unit) && unit.split(' ').every((word) => known.includes(singularOf(word)));
}

/**
 * Forgives case, articles, plurals, spacing, digits for number words and a hedge such as "I think it's".
 * A number may be followed by what it counts, in the words of `riddle`.
 */
export function isSameAnswer(right: string, given: string, riddle = ''): boolean {
  const plain = (text: string): string => wordsOf(text).join(' ');
  const figures = (phrase: string): string => withDigits(phrase.replace(LEAD_IN, ''));
  const [, number, unit] = figures(plain(withSignsSpelt(right))).match(NUMBER) ?? [];
  if (number !== undefined && unit === undefined) {
    const readings = readingsOf(plain(withSignsSpelt(given)));
    return readings.some((reading) => isSameNumber(number, figures(reading), riddle));
  }
  const wanted = essence(plain(right));
  return readingsOf(plain(given)).some((reading) => essence(reading) === wanted);
}
