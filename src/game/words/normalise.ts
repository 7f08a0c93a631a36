import pluralize from 'pluralize';

// The library would make "salf" of salves, as it makes "half" of halves.
pluralize.addSingularRule(/([sv]alve)s$/i, '$1');

const ARTICLES = new Set(['a', 'an', 'the']);

/** The words of a text, without case, accents, width, punctuation or articles. */
export function wordsOf(text: string): string[] {
  const words: string[] =
    text
      .normalize('NFKD')
      .toLowerCase()
      .replace(/[\p{M}\p{Cf}'‘’ʼ]/gu, '')
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  const meaningful = words.filter((word) => !ARTICLES.has(word));
  // "A" alone is a letter, not an article.
  return meaningful.length > 0 ? meaningful : words;
}

export function singularOf(phrase: string): string {
  return phrase.replace(/\S+/g, (word) => pluralize.singular(word));
}
