/** A mark between two digits belongs to a number or a square, such as "3, 5". */
const SEPARATORS = /(?!(?<=\d)(?:\.|,\s*)\d)(?:(?:[.,;!\n&>→。、，；]|\b(?:and|then)\b)\s*)+/giu;

/** A label may hold separators of its own, as "Drink, and leave the cup" does. */
const MOST_PARTS_IN_A_LABEL = 4;

export interface Split {
  first: string;
  rest: string;
}

/** The ways to take a first command off a line and leave more, the longest command first. */
export function splitsOf(line: string): Split[] {
  const hasWord = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);
  return [...line.matchAll(SEPARATORS)]
    .map(({ 0: separator, index }) => ({
      first: line.slice(0, index).trim(),
      rest: line.slice(index + separator.length).trim(),
    }))
    .filter(({ first, rest }) => hasWord(first) && hasWord(rest))
    .slice(0, MOST_PARTS_IN_A_LABEL)
    .reverse();
}
