import { PLACEHOLDER } from '../../kernel/prose.ts';
import type { Path, Problem } from '../problems.ts';
import type { Campaign, Section } from '../schema/campaign.ts';

type Kind = Section | 'flags' | 'placed' | 'rooms or places';

/** A key means the same wherever it stands, so one table says what every reference points at. */
const VALUE_NAMES: Record<string, Kind> = {
  start: 'rooms or places',
  to: 'rooms',
  seen: 'rooms or places',
  goTo: 'places',
  at: 'places',
  area: 'areas',
  person: 'people',
  note: 'notes',
  shop: 'shops',
  sells: 'items',
  spell: 'items',
  fight: 'monsters',
  anyFlag: 'flags',
  room: 'rooms',
  rooms: 'rooms',
  zone: 'zones',
  has: 'items',
  lacks: 'items',
  give: 'items',
  remove: 'items',
  weapon: 'items',
  ammo: 'items',
  moves: 'moves',
  monster: 'monsters',
  puzzle: 'puzzles',
  solved: 'puzzles',
  unsolved: 'puzzles',
  dialogue: 'dialogues',
  talk: 'dialogues',
  next: 'dialogues',
  gameOver: 'dialogues',
  flag: 'flags',
  noFlag: 'flags',
};

/** Levels alone use these keys, or use them for something else. */
const LEVEL_NAMES: Record<string, Kind> = { next: 'levels', before: 'dialogues', after: 'dialogues' };

interface Leaf {
  path: Path;
  key: string;
  value: unknown;
}

function* leavesOf(value: unknown, path: Path, key = ''): Generator<Leaf> {
  if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) yield* leavesOf(item, [...path, index], key);
  } else if (typeof value === 'object' && value !== null) {
    for (const [name, item] of Object.entries(value)) yield* leavesOf(item, [...path, name], name);
  } else {
    yield { path, key, value };
  }
}

function referencesIn({ path, key, value }: Leaf): [Kind, string][] {
  // An author may use any word as an id, so these keys are told by their place in the path.
  const isItemCount = path.length === 4 && (path[2] === 'items' || path[2] === 'drops');
  const isLever = path[0] === 'puzzles' && path[2] === 'levers';
  if (typeof value === 'number') return isItemCount ? [['items', key]] : [];
  if (typeof value !== 'string' || isLever) return [];
  const names = path[0] === 'levels' ? LEVEL_NAMES : VALUE_NAMES;
  const kind = Object.hasOwn(names, key) && names[key];
  if (kind) return [[kind, value]];
  return key === 'text' ? [...value.matchAll(PLACEHOLDER)].map(([, id = '']) => ['placed', id]) : [];
}

export function* checkReferences(campaign: Campaign): Generator<Problem> {
  const leaves = [...leavesOf(campaign, [])];
  // An effect's flag stands alone, and a condition's are in a list.
  const flagsSet = leaves.filter(({ path }) => path.at(-1) === 'flag');
  const known: Record<Kind, object> = {
    ...campaign,
    flags: Object.fromEntries(flagsSet.map(({ value }) => [value, true])),
    'rooms or places': { ...campaign.rooms, ...campaign.places, ...campaign.levels, ...campaign.depths },
    placed: { ...campaign.caches, ...campaign.roamers },
  };
  const missing = (kind: Kind, id: string): string => {
    if (kind === 'flags') return `nothing sets the flag "${id}"`;
    return `there is no "${id}" among the ${kind === 'placed' ? 'caches or roamers' : kind}`;
  };
  for (const leaf of leaves) {
    for (const [kind, id] of referencesIn(leaf)) {
      if (!Object.hasOwn(known[kind], id)) yield { path: leaf.path, message: missing(kind, id) };
    }
  }
  for (const [id, { acts }] of Object.entries(campaign.monsters)) {
    const stray = Object.values(acts)
      .flatMap(({ follows }) => follows)
      .find((act) => !Object.hasOwn(acts, act));
    if (stray) yield { path: ['monsters', id, 'acts'], message: `there is no "${stray}" among its acts` };
  }
  for (const id of Object.keys(campaign.caches)) {
    if (id in campaign.roamers) yield { path: ['caches', id], message: 'a roamer has this id too' };
  }
}
