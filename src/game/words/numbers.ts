const SMALL =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

const VALUES = new Map<string, number>([
  ...SMALL.map((word, value): [string, number] => [word, value]),
  ...TENS.map((word, index): [string, number] => [word, (index + 2) * 10]),
]);

const TEN = TENS.join('|');
const UNIT = SMALL.slice(1, 10).join('|');
const COMPOUND = new RegExp(`\\b(?:(${TEN}) ?(${UNIT})|(${UNIT}) and (${TEN}))\\b`, 'g');

/** Writes the numbers of a phrase in digits: "two dozen spoons" is "24 spoons", but "20 4" stays two numbers. */
export function withDigits(phrase: string): string {
  return phrase
    .replace(COMPOUND, (_, ten, unit, unitFirst, tenLast) =>
      String((VALUES.get(ten ?? tenLast) ?? 0) + (VALUES.get(unit ?? unitFirst) ?? 0)),
    )
    .replace(/\S+/g, (word) => String(VALUES.get(word) ?? word))
    .replace(/\bhalf dozen\b/g, '6')
    .replace(/\b(?:(\d+) )?dozen\b/g, (_, dozens = '1') => String(Number(dozens) * 12))
    .replace(/\b(?:([1-9]) )?hundred(?:(?: and)? (\d\d?)\b)?/g, (_, hundreds = '1', rest = '0') =>
      String(Number(hundreds) * 100 + Number(rest)),
    );
}

/** Spells out the marks that change a number, before punctuation is thrown away. */
export function withSignsSpelt(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/(?<=\d),(?=\d{3}\b)|(?<=\d)\.0+\b/g, '')
    .replace(/(?<![\p{L}\p{N}-])[-−](?=\d)/gu, ' minus ')
    .replace(/(?<![\p{L}.])\.(?=\d)/gu, ' point ');
}
