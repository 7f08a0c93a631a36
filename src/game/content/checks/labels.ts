import { phraseOf } from '../../words/phrases.ts';
import type { Path, Problem } from '../problems.ts';
import type { Campaign } from '../schema/campaign.ts';
import type { Item } from '../schema/items.ts';
import type { Room } from '../schema/rooms.ts';

const MAX_THINGS = 4;
const MAX_OPTIONS = 10;

/** Labels are also what players type, so those on one screen must differ in their words. */
function* checkGroup(path: Path, labels: string[], most = Number.POSITIVE_INFINITY): Generator<Problem> {
  if (labels.length > most) yield { path, message: `at most ${most} fit on a screen` };
  const phrases = new Set<string>();
  for (const label of labels) {
    const phrase = phraseOf(label);
    if (phrase === '') yield { path, message: `"${label}" has no word to type` };
    else if (phrases.has(phrase)) yield { path, message: `"${label}" is typed the same as another here` };
    phrases.add(phrase);
  }
}

/** Those with conditions may share a label, to stand in for one another. */
function labelsOf(entries: Record<string, { label: string; when?: object }>): string[] {
  return Object.values(entries).map(({ label, when }, index) => (when ? `${label} ${index}` : label));
}

export function* checkLabels({
  rooms,
  places,
  dialogues,
  puzzles,
  items,
  moves,
  levels,
}: Campaign): Generator<Problem> {
  for (const [section, spots] of Object.entries({ rooms, places })) {
    for (const [id, { things }] of Object.entries<Pick<Room, 'things'>>(spots))
      yield* checkGroup([section, id, 'things'], labelsOf(things), MAX_THINGS);
  }
  for (const [id, { options, ending }] of Object.entries(dialogues)) {
    const path = ['dialogues', id, 'options'];
    yield* checkGroup(path, labelsOf(options), MAX_OPTIONS);
    if (!ending && !Object.values(options).some(({ when, once, refuse }) => !when && !once && !refuse)) {
      yield { path, message: 'one option must always be open, or the player could be stuck here' };
    }
  }
  for (const [id, puzzle] of Object.entries(puzzles)) {
    if (puzzle.kind === 'order') yield* checkGroup(['puzzles', id, 'buttons'], puzzle.buttons);
    if (puzzle.kind === 'levers') yield* checkGroup(['puzzles', id, 'levers'], Object.keys(puzzle.levers));
  }
  const levelNames = Object.values(levels).map(({ name }) => name);
  yield* checkGroup(['levels'], ['Continue', 'Replay', 'Resume', 'Restart level', ...levelNames]);
  // Of the weapons that are wielded only one is in hand, so their moves may share a name.
  const isWielded = (item?: Item): boolean => item?.kind === 'weapon' && item.wielded;
  const movesAtOnce = Object.values(moves).filter(({ weapon }) => !isWielded(items[weapon ?? '']));
  for (const [section, named] of Object.entries({ items, moves: movesAtOnce })) {
    const names = Object.values<{ name: string }>(named).map(({ name }) => name);
    yield* checkGroup([section], names);
  }
}
