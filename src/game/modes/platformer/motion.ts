import { actorAt, beat, GONE, monsterAt } from './actors.ts';
import { type Deed, isBossOpen, reflectsShots } from './boss.ts';
import type { Layout, Position } from './layout.ts';
import { isBossAwake, isExitOpen, isGateOpen, isShut, pickupAt } from './layout.ts';
import type { ActorKind } from './schema.ts';
import { beside, isHeld, type Side, type Spot } from './tiles.ts';

const SHOT_RANGE = 3;

export type Harm = ActorKind | 'lava' | 'fall';

/** One thing that the hero does and the beat after it. It works on its own copy of the position. */
export class Motion {
  readonly position: Position;
  readonly trail: Spot[] = [];
  readonly shot: Spot[] = [];
  struck?: ActorKind;
  harm?: Harm;
  isWon = false;
  foundSecret = false;
  private deed: Deed = 'other';
  private readonly layout: Layout;
  private readonly before: Position;

  constructor(layout: Layout, before: Position) {
    this.layout = layout;
    this.before = before;
    this.position = { ...before };
  }

  get isOver(): boolean {
    return this.isWon || this.harm !== undefined;
  }

  get isHeld(): boolean {
    return isHeld(this.layout, this.position.at, isGateOpen(this.layout, this.position));
  }

  /** Says whether the hero got there. */
  enter(spot: Spot): boolean {
    const { layout, position } = this;
    if (this.isOver || isShut(layout, position, spot)) return false;
    if (this.landsOnOpenBoss(spot)) position.hits += 1;
    position.at = spot;
    this.trail.push(spot);
    const tile = layout.tiles[spot];
    this.harm = tile === 'lava' ? 'lava' : tile ? actorAt(layout, position, spot) : 'fall';
    if (this.harm) return true;
    if (tile === 'point' || tile === 'weapon') this.gather(spot);
    else if (tile === 'checkpoint') position.checkpoint = spot;
    else if (tile === 'secret') this.foundSecret = true;
    else if (tile === 'exit') this.isWon = isExitOpen(layout, position);
    return true;
  }

  jump(up: number, forward: number, side: Side): this {
    for (let n = 0; n < up; n++) this.enter(this.position.at - this.layout.width);
    for (let n = 0; n < forward; n++) {
      if (!this.enter(beside(this.layout, this.position.at, side)) || this.isHeld) break;
    }
    return this;
  }

  shoot(side: Side): this {
    const { layout, position } = this;
    let spot = position.at;
    while (!this.struck && this.shot.length < SHOT_RANGE) {
      spot = beside(layout, spot, side);
      if (isShut(layout, position, spot)) break;
      this.shot.push(spot);
      this.struck = actorAt(layout, position, spot);
    }
    if (this.struck === 'monster')
      position.monsters = position.monsters.with(monsterAt(layout, position, spot), GONE);
    if (this.struck !== 'boss') return this;
    this.deed = 'shotBoss';
    if (reflectsShots(layout, position)) this.harm = 'boss';
    else if (isBossOpen(layout, position, -side as Side)) position.hits += 1;
    return this;
  }

  wait(): this {
    this.deed = 'waited';
    return this;
  }

  /** The fall, and then the beat. */
  finish(): this {
    while (!this.isOver && !this.isHeld) this.enter(this.position.at + this.layout.width);
    if (!this.isOver) this.harm = beat(this.layout, this.before, this.position, this.deed);
    return this;
  }

  /** One move scores one hit at most, even where the next post lies under this one. */
  private landsOnOpenBoss(spot: Spot): boolean {
    const { layout, position, before } = this;
    const isFromAbove = spot === layout.posts[position.hits] && spot === position.at + layout.width;
    return isFromAbove && position.hits === before.hits && isBossOpen(layout, before, 'above');
  }

  private gather(spot: Spot): void {
    const { layout, position } = this;
    position.taken |= pickupAt(layout, position, spot);
    if (isBossAwake(layout, position)) position.monsters = position.monsters.map(() => GONE);
  }
}
