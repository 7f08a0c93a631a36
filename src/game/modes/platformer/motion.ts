import { actorAt, monsterAt } from './actors.ts';
import { beat } from './beat.ts';
import type { Board } from './layout.ts';
import { GONE } from './monsters.ts';
import { isBossAwake, isExitOpen, isGateOpen, isShut, type Position, pickupAt } from './position.ts';
import type { ActorKind } from './schema.ts';
import { beside, isHeld, type Side, type Spot } from './tiles.ts';

const SHOT_RANGE = 3;

export type Harm = ActorKind | 'lava' | 'fall';

/** One thing that the hero does and the beat after it. It works on its own copy of the position. */
export class Action {
  readonly position: Position;
  readonly trail: Spot[] = [];
  readonly shot: Spot[] = [];
  struck?: ActorKind;
  harm?: Harm;
  isWon = false;
  foundSecret = false;
  private readonly board: Board;
  private readonly before: Position;

  constructor(board: Board, before: Position) {
    this.board = board;
    this.before = before;
    this.position = { ...before };
  }

  get isOver(): boolean {
    return this.isWon || this.harm !== undefined;
  }

  get isHeld(): boolean {
    return isHeld(this.board, this.position.at, isGateOpen(this.board, this.position));
  }

  /** Says whether the hero got there. */
  enter(spot: Spot): boolean {
    const { board, position } = this;
    if (this.isOver || isShut(board, position, spot)) return false;
    position.at = spot;
    this.trail.push(spot);
    const tile = board.tiles[spot];
    this.harm = tile === 'lava' ? 'lava' : tile ? actorAt(board, position, spot) : 'fall';
    if (this.harm) return true;
    if (tile === 'point' || tile === 'weapon') this.gather(spot);
    else if (tile === 'checkpoint') position.checkpoint = spot;
    else if (tile === 'secret') this.foundSecret = true;
    else if (tile === 'exit') this.isWon = isExitOpen(board, position);
    return true;
  }

  jump(up: number, forward: number, side: Side): this {
    for (let n = 0; n < up; n++) this.enter(this.position.at - this.board.width);
    for (let n = 0; n < forward; n++) {
      if (!this.enter(beside(this.board, this.position.at, side)) || this.isHeld) break;
    }
    return this;
  }

  shoot(side: Side): this {
    const { board, position } = this;
    let spot = position.at;
    while (!this.struck && this.shot.length < SHOT_RANGE) {
      spot = beside(board, spot, side);
      if (isShut(board, position, spot)) break;
      this.shot.push(spot);
      this.struck = actorAt(board, position, spot);
    }
    if (this.struck === 'monster')
      position.monsters = position.monsters.with(monsterAt(board, position, spot), GONE);
    if (this.struck === 'boss' && isBossAwake(board, position) && board.cycle[position.act] === 'rest')
      position.hits += 1;
    return this;
  }

  /** The fall, and then the beat. */
  finish(): this {
    while (!this.isOver && !this.isHeld) this.enter(this.position.at + this.board.width);
    if (!this.isOver) this.harm = beat(this.board, this.before, this.position);
    return this;
  }

  private gather(spot: Spot): void {
    const { board, position } = this;
    position.taken |= pickupAt(board, position, spot);
    if (isBossAwake(board, position)) position.monsters = position.monsters.map(() => GONE);
  }
}
