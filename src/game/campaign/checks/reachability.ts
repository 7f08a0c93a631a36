import type { Problem } from '../problems.ts';
import { type Campaign, entry, type Section } from '../schema/campaign.ts';
import type { Thing } from '../schema/rooms.ts';
import type { Condition, Effect } from '../schema/script.ts';

/** Everything that some game could come to. What must be absent (`lacks`, `noFlag`) is taken on trust. */
class Reach {
  private readonly campaign: Campaign;
  private readonly found = new Set<string>();

  constructor(campaign: Campaign) {
    this.campaign = campaign;
    this.add('rooms', campaign.about.start);
    for (const id of Object.keys(campaign.about.hero.items)) this.add('items', id);
    for (let known = 0; known < this.found.size; ) {
      known = this.found.size;
      this.widen();
    }
  }

  has(kind: Section | 'flags', id: string): boolean {
    return this.found.has(`${kind}/${id}`);
  }

  allows({ has = [], flag = [], seen = [], solved = [] }: Condition = {}): boolean {
    return (
      has.every((id) => this.has('items', id)) &&
      flag.every((id) => this.has('flags', id)) &&
      seen.every((id) => this.has('rooms', id)) &&
      solved.every((id) => this.has('puzzles', id))
    );
  }

  private add(kind: Section | 'flags', id: string | undefined): void {
    if (id) this.found.add(`${kind}/${id}`);
  }

  private apply(effects: Effect[]): void {
    for (const { give, flag } of effects.filter(({ when }) => this.allows(when))) {
      this.add('items', give);
      this.add('flags', flag);
    }
  }

  private use(thing: Thing): void {
    if (!this.allows(thing.when)) return;
    this.apply(thing.first);
    this.add('dialogues', thing.talk);
    this.add('puzzles', thing.puzzle);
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

  private widen(): void {
    const { rooms, caches, roamers, puzzles, dialogues } = this.campaign;
    const isPlaceable = (placed: { rooms: string[] }): boolean =>
      placed.rooms.every((id) => this.has('rooms', id));
    for (const id of Object.keys(rooms)) if (this.has('rooms', id)) this.search(id);
    for (const cache of Object.values(caches).filter(isPlaceable)) this.use(cache);
    for (const { monster, loot } of Object.values(roamers).filter(isPlaceable)) {
      this.add('monsters', monster);
      this.apply(loot);
    }
    for (const [id, { solved }] of Object.entries(puzzles)) if (this.has('puzzles', id)) this.apply(solved);
    for (const [id, { options }] of Object.entries(dialogues)) {
      if (!this.has('dialogues', id)) continue;
      for (const { next, first } of Object.values(options).filter(({ when }) => this.allows(when))) {
        this.add('dialogues', next);
        this.apply(first);
      }
    }
  }
}

export function* checkReachability(campaign: Campaign): Generator<Problem> {
  const reach = new Reach(campaign);
  const message = 'no player can ever reach this';
  for (const section of ['rooms', 'puzzles', 'dialogues', 'items', 'monsters'] as const) {
    for (const id of Object.keys(campaign[section])) {
      if (!reach.has(section, id)) yield { path: [section, id], message };
    }
  }
  for (const [id, { options }] of Object.entries(campaign.dialogues)) {
    for (const [optionId, { when }] of Object.entries(options)) {
      if (!reach.allows(when)) yield { path: ['dialogues', id, 'options', optionId], message };
    }
  }
}
