import { phraseOf } from './phrases.ts';

/** What the buttons of menus and questions say. A campaign may use any of these words, and then its use wins. */
const MENU_WORDS = {
  yes: ['yes', 'y', 'yeah', 'yep', 'ok', 'okay', 'sure', 'confirm'],
  close: [
    'close',
    'close menu',
    'no',
    'nope',
    'no thanks',
    'cancel',
    'never mind',
    'back to game',
    'keep playing',
  ],
  new: ['play again', 'new game', 'start new game', 'restart', 'start over', 'start again'],
  slots: ['saves', 'slots', 'save slots', 'saved games'],
  share: ['post my result', 'post result', 'share', 'share result', 'share my result'],
  join: ['join', 'join party'],
  leave: ['leave party'],
} as const;
export type MenuShortcut = keyof typeof MENU_WORDS;

/** The button that agrees to a question is labelled like "Yes, load slot 1". */
const AGREEMENT = /^\W*yes[\s,]+(?!.*\b(?:and|then|but|not?)\b)[^.,;]+\W*$/i;

export function menuShortcutFor(text: string): MenuShortcut | undefined {
  const phrase = phraseOf(text);
  if (AGREEMENT.test(text.normalize('NFKC'))) return 'yes';
  const found = Object.entries(MENU_WORDS).find(([, words]) => words.some((known) => known === phrase));
  return found?.[0] as MenuShortcut | undefined;
}
