import { takesSlot } from '../../inventory/items.ts';
import { type Campaign, entry } from '../../kernel/campaign.ts';
import type { Problem } from '../../kernel/checks.ts';
import type { Effect } from '../../kernel/schema.ts';
import { isDealtAt } from './deal.ts';
import { depthsWithOffers, RELICS_IN_OFFER, relicPool } from './relics.ts';
import { deckOf, encountersInUse } from './rotation.ts';
import { ENCOUNTER_KINDS, type Encounter, type EncounterKind } from './schema.ts';

const PARTS = ['monster', 'puzzle', 'talk', 'offer', 'lots'] as const;
const NEEDS: Record<EncounterKind, (typeof PARTS)[number][]> = {
  fight: ['monster'],
  guardian: ['monster'],
  riddle: ['puzzle'],
  bargain: ['talk', 'offer'],
  gamble: ['lots'],
  rest: [],
  find: [],
};

function* checkEncounter(id: string, encounter: Encounter, depths: number): Generator<Problem> {
  const path = ['encounters', id];
  const { kind, name, monster, puzzle } = encounter;
  for (const part of PARTS) {
    const isThere = Boolean(encounter[part]?.length);
    if (isThere === NEEDS[kind].includes(part)) continue;
    yield { path: [...path, part], message: isThere ? `a ${kind} has none` : `a ${kind} needs this` };
  }
  if (!(name ?? monster ?? puzzle)) yield { path, message: 'its door needs a name' };
  const [first, last] = encounter.depths;
  if (first < 2 || first > last || last > depths)
    yield { path: [...path, 'depths'], message: `expected a first and a last depth, from 2 to ${depths}` };
}

function* checkDepths(campaign: Campaign): Generator<Problem> {
  const { about, depths, encounters } = campaign;
  const [top, ...below] = Object.entries(depths);
  if (top?.[0] !== about.start)
    yield { path: ['about', 'start'], message: 'expected the first of the depths' };
  if (below.length === 0) yield { path: ['depths'], message: 'a descent needs two depths or more' };
  for (const [index, [id, { ways }]] of below.entries()) {
    const path = ['depths', id, 'ways'];
    if (ways.length < 2) yield { path, message: 'a choice needs two ways or three' };
    for (const name of ways.flat()) {
      if (!Object.hasOwn(encounters, name) && !ENCOUNTER_KINDS.some((kind) => kind === name))
        yield { path, message: `"${name}" is neither an encounter nor a kind` };
    }
    const fights = encountersInUse(campaign).filter(([, any]) => any.monster && isDealtAt(any, index + 2));
    const decks = new Set(fights.map(([id, any]) => (about.daysWithoutRepeat > 0 ? deckOf(any) : id)));
    if (decks.size < 2)
      yield { path, message: 'two fights must be dealt at this depth, to stand in when all else is used' };
  }
}

/** Nothing can be dropped on the way down, so all that one day can give must fit. */
function* checkBag(campaign: Campaign): Generator<Problem> {
  const { about, dialogues, puzzles, twists, perks } = campaign;
  const encounters = encountersInUse(campaign).map(([, encounter]) => encounter);
  const retired = Object.values(campaign.encounters).filter((encounter) => encounter.retired);
  const anyDay: Effect[] = [
    ...encounters.flatMap(({ loot, lots }) => [...loot, ...lots.flat()]),
    ...Object.entries(dialogues)
      .filter(([id]) => !retired.some(({ talk }) => talk === id))
      .flatMap(([, { options }]) => Object.values(options).flatMap(({ first }) => first)),
    ...Object.values(perks).flatMap(({ first, after }) => [...first, ...Object.values(after).flat()]),
    ...Object.values(puzzles).flatMap(({ solved }) => solved),
  ];
  const stale = anyDay.find(({ give = '' }) => about.retiredItems.includes(give));
  if (stale) yield { path: ['about', 'retiredItems'], message: `"${stale.give}" is still given` };
  const needs = Object.values(twists).map(({ first, each, afterFight }) => {
    const given = [...anyDay, ...first, ...each, ...afterFight].flatMap(({ give }) => give ?? []);
    const ids = new Set([...Object.keys(about.hero.items), ...given]);
    return [...ids].filter((id) => takesSlot(entry(campaign, 'items', id))).length;
  });
  if (Math.max(...needs) > about.hero.bagSlots) {
    const message = `one day can give ${Math.max(...needs)} kinds of thing, and all must fit`;
    yield { path: ['about', 'hero', 'bagSlots'], message };
  }
}

/** A puzzle or a talk pays once, so each belongs to exactly one door. */
function* checkOwners({ encounters, puzzles, dialogues }: Campaign): Generator<Problem> {
  const options = Object.values(dialogues).flatMap((dialogue) => Object.values(dialogue.options));
  for (const [section, key, entries] of [
    ['puzzles', 'puzzle', puzzles],
    ['dialogues', 'talk', dialogues],
  ] as const) {
    for (const id of Object.keys(entries)) {
      const owners = Object.values(encounters).filter((encounter) => encounter[key] === id).length;
      const isLedTo = options.some(({ next, puzzle }) => (key === 'talk' ? next : puzzle) === id);
      if (owners > 1) yield { path: [section, id], message: 'two encounters share this' };
      if (owners === 0 && !isLedTo) yield { path: [section, id], message: 'no player can ever reach this' };
    }
  }
}

function* checkRelics(campaign: Campaign): Generator<Problem> {
  for (const id of Object.keys(campaign.perks))
    if (campaign.items[id]?.kind !== 'relic')
      yield { path: ['perks', id], message: 'expected the id of a relic' };
  const offers = depthsWithOffers(campaign);
  const last = Object.keys(campaign.depths).at(-1) ?? '';
  if (offers.includes(last))
    yield { path: ['depths', last, 'offersRelics'], message: 'the run is over after the last depth' };
  const [wanted, found] = [offers.length * RELICS_IN_OFFER, relicPool(campaign).length];
  if (found < wanted) {
    const message = `a day offers ${wanted} relics, and there are only ${found}`;
    yield { path: ['depths', offers[0] ?? '', 'offersRelics'], message };
  }
}

/** A day takes at least one from each deck, so a short deck would come round too soon. */
function* checkDecks(campaign: Campaign): Generator<Problem> {
  const wanted = campaign.about.daysWithoutRepeat + 1;
  const events = encountersInUse(campaign).filter(([, { monster }]) => !monster);
  const decks = events.map(([, encounter]) => deckOf(encounter));
  for (const [index, [id, { kind }]] of events.entries()) {
    const found = decks.filter((deck) => deck === decks[index]).length;
    if (found >= wanted || decks.indexOf(decks[index] ?? '') < index) continue;
    const message = `"daysWithoutRepeat" needs ${wanted} of kind ${kind} at these depths, and there are ${found}`;
    yield { path: ['encounters', id, 'depths'], message };
  }
}

export function* checkDungeon(campaign: Campaign): Generator<Problem> {
  if (Object.keys(campaign.twists).length === 0)
    yield { path: ['about', 'isDaily'], message: 'a descent needs a twist' };
  yield* checkDepths(campaign);
  for (const [id, encounter] of Object.entries(campaign.encounters))
    yield* checkEncounter(id, encounter, Object.keys(campaign.depths).length);
  yield* checkOwners(campaign);
  yield* checkBag(campaign);
  yield* checkRelics(campaign);
  yield* checkDecks(campaign);
}
