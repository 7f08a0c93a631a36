import { placesIn } from '../../modes/overworld/squares.ts';
import { storyOf } from '../../modes/platformer/progress.ts';
import type { Problem } from '../problems.ts';
import { type Campaign, entry, type Section } from '../schema/campaign.ts';
import type { Dialogue } from '../schema/dialogues.ts';
import type { Thing } from '../schema/rooms.ts';
import type { Condition, Effect } from '../schema/script.ts';

/** Everything that some game could come to. What must be absent (`lacks`, `noFlag`) is taken on trust. */
class Reach {
  private readonly campaign: Campaign;
  private readonly found = new Set<string>();

  constructor(campaign: Campaign) {
    this.campaign = campaign;
    this.add(campaign.about.start in campaign.rooms ? 'rooms' : 'places', campaign.about.start);
    this.addLevels();
    for (const id of Object.keys(campaign.about.hero.items)) this.add('items', id);
    for (let known = 0; known < this.found.size; ) {
      known = this.found.size;
      this.widen();
    }
  }

  has(kind: Section | 'flags', id: string): boolean {
    return this.found.has(`${kind}/${id}`);
  }

  allows({ has = [], flag = [], anyFlag, seen = [], solved = [] }: Condition = {}): boolean {
    return (
      has.every((id) => this.has('items', id)) &&
      flag.every((id) => this.has('flags', id)) &&
      (anyFlag?.some((id) => this.has('flags', id)) ?? true) &&
      seen.every((id) => this.has('rooms', id) || this.has('places', id) || this.has('levels', id)) &&
      solved.every((id) => this.has('puzzles', id))
    );
  }

  private add(kind: Section | 'flags', id: string | undefined): void {
    if (id) this.found.add(`${kind}/${id}`);
  }

  private addLevels(): void {
    const { about, levels } = this.campaign;
    const story = storyOf(this.campaign);
    this.add('dialogues', about.stage?.gameOver);
    for (const [id, { bonus, before, after }] of Object.entries(levels)) {
      if (!story.includes(id) && !(bonus && about.stage?.picker)) continue;
      this.add('levels', id);
      this.add('dialogues', before);
      this.add('dialogues', after);
    }
  }

  private apply(effects: Effect[]): void {
    for (const { give, flag, note } of effects.filter(({ when }) => this.allows(when))) {
      this.add('items', give);
      this.add('flags', flag);
      this.add('notes', note);
    }
  }

  private use(thing: Thing): void {
    if (!this.allows(thing.when)) return;
    this.apply(thing.first);
    this.add('dialogues', thing.talk);
    this.add('puzzles', thing.puzzle);
    this.add('shops', thing.shop);
    this.add('places', thing.goTo);
  }

  private search(roomId: string): void {
    const { items, first, things, gate, exits } = entry(this.campaign, 'rooms', roomId);
    for (const id of Object.keys(items)) this.add('items', id);
    for (const thing of Object.values(things)) this.use(thing);
    this.apply([...first, ...(gate?.reward ?? [])]);
    this.add('dialogues', gate?.dialogue);
    this.add('monsters', gate?.monster);
    for (const exit of Object.values(exits).filter(({ when }) => this.allows(when))) {
      this.add('puzzles', exit.puzzle);
      this.add('rooms', exit.to);
    }
  }

  private visit(placeId: string): void {
    const { area, items, first, things, meet, person } = entry(this.campaign, 'places', placeId);
    this.add('areas', area);
    this.add('people', person);
    for (const [id] of placesIn(this.campaign, area)) this.add('places', id);
    for (const id of Object.keys(items)) this.add('items', id);
    for (const thing of Object.values(things)) this.use(thing);
    this.apply(first);
    if (this.allows(meet?.when)) this.add('dialogues', meet?.talk);
    for (const { monster, talk } of entry(this.campaign, 'areas', area).enemies) {
      this.add(talk ? 'dialogues' : 'monsters', talk ?? monster);
    }
  }

  private talk({ options, first, person }: Dialogue): void {
    this.apply(first);
    this.add('people', person);
    for (const option of Object.values(options).filter(({ when }) => this.allows(when))) {
      this.add('dialogues', option.next);
      this.add('monsters', option.fight);
      this.add('shops', option.shop);
      this.add('puzzles', option.puzzle);
      this.add('places', option.goTo);
      this.apply([...option.first, ...option.won]);
    }
  }

  private reached<S extends Section>(section: S): [string, Campaign[S][string]][] {
    return Object.keys(this.campaign[section])
      .filter((id) => this.has(section, id))
      .map((id) => [id, entry(this.campaign, section, id)]);
  }

  private widen(): void {
    const { caches, roamers } = this.campaign;
    const isPlaceable = (placed: { rooms: string[] }): boolean =>
      placed.rooms.every((id) => this.has('rooms', id));
    for (const [id] of this.reached('rooms')) this.search(id);
    for (const [id] of this.reached('places')) this.visit(id);
    for (const cache of Object.values(caches).filter(isPlaceable)) this.use(cache);
    for (const { monster, loot } of Object.values(roamers).filter(isPlaceable)) {
      this.add('monsters', monster);
      this.apply(loot);
    }
    for (const [, { solved }] of this.reached('puzzles')) this.apply(solved);
    for (const [, dialogue] of this.reached('dialogues')) this.talk(dialogue);
    for (const [, { drops }] of this.reached('monsters'))
      for (const id of Object.keys(drops)) this.add('items', id);
    for (const [, { sells, person }] of this.reached('shops')) {
      for (const id of sells) this.add('items', id);
      this.add('people', person);
    }
  }
}

export function* checkReachability(campaign: Campaign): Generator<Problem> {
  const reach = new Reach(campaign);
  const message = 'no player can ever reach this';
  for (const section of [
    'rooms',
    'puzzles',
    'dialogues',
    'items',
    'monsters',
    'places',
    'people',
    'notes',
    'shops',
    'levels',
  ] as const) {
    for (const id of Object.keys(campaign[section])) {
      if (!reach.has(section, id)) yield { path: [section, id], message };
    }
  }
  for (const [id, { options, text }] of Object.entries(campaign.dialogues)) {
    for (const [index, { when }] of text.entries()) {
      if (!reach.allows(when)) yield { path: ['dialogues', id, 'text', index], message };
    }
    for (const [optionId, { when }] of Object.entries(options)) {
      if (!reach.allows(when)) yield { path: ['dialogues', id, 'options', optionId], message };
    }
  }
}
