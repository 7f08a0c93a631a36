import type { Campaign, Section } from '../kernel/campaign.ts';
import type { Path, Problem } from '../kernel/checks.ts';
import { PLACEHOLDER } from '../kernel/prose.ts';
import { MODES } from '../modes/index.ts';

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
  retiredItems: 'items',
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
  const own = Object.values(MODES).find(({ sections = {} }) => (path[0] as string) in sections)?.references;
  const kind = [own ?? {}, VALUE_NAMES].find((names) => Object.hasOwn(names, key))?.[key];
  if (kind) return [[kind, value]];
  return key === 'text' ? [...value.matchAll(PLACEHOLDER)].map(([, id = '']) => ['placed', id]) : [];
}

export function* checkReferences(campaign: Campaign): Generator<Problem> {
  const leaves = [...leavesOf(campaign, [])];
  // An effect's flag stands alone, and a condition's are in a list.
  const flagsSet = leaves.filter(({ path }) => path.at(-1) === 'flag');
  const places = Object.values(MODES).map(({ starts }) => starts && campaign[starts]);
  const known: Record<Kind, object> = {
    ...campaign,
    flags: Object.fromEntries(flagsSet.map(({ value }) => [value, true])),
    'rooms or places': Object.assign({}, ...places),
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
  for (const [index, { path, key, value }] of leaves.entries()) {
    if (key !== 'mode' || path.at(-2) !== 'opens') continue;
    const [section, id] = [MODES[`${value}`]?.opens, `${leaves[index + 1]?.value}`];
    if (!section) yield { path, message: `there is no mode "${value}" that can be opened` };
    else if (!Object.hasOwn(campaign[section], id)) yield { path, message: missing(section, id) };
  }
}
