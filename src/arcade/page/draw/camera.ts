import { type ArcadeLevel, CELL } from '../../../game/arcade/level.ts';
import { type Point, TILE } from '../../../game/arcade/units.ts';
import { between, inTiles, type Moment } from './moment.ts';
import { clamp } from './view.ts';

interface Span {
  columns: number;
  rows: number;
}

const STOPS_A_FALL = CELL.solid | CELL.water | CELL.deadly | CELL.crumbling;
/** Tiles kept above the hero's feet while the camera looks down a drop: room for a jump. */
const HEADROOM = 4.6;
const LEAST_HEADROOM = 2.2;
/** On a wide screen. */
const MOST_ROWS = 13;

/** The pixels to a tile. A small screen shows fewer tiles, down to as few as play needs. */
export function tileSize(width: number, height: number, pixelRatio: number): number {
  const columns = clamp(width / pixelRatio / 44, 16, 22);
  const rows = clamp(height / pixelRatio / 34, 12, MOST_ROWS);
  return Math.max(4, Math.floor(Math.min(width / columns, height / rows)));
}

/** The lowest row on which the hero might come down, from here to a few tiles ahead. */
function landingRow(
  { cells, width, height }: ArcadeLevel,
  hero: Point,
  facing: number,
  footing: number,
): number {
  let lowest = 0;
  for (let ahead = 0; ahead < 4; ahead++) {
    const column = clamp(Math.floor(hero.x) + ahead * facing, 0, width - 1);
    let row = Math.max(0, Math.floor(hero.y - 0.5));
    if ((cells[row * width + column] ?? 0) & CELL.solid) break;
    // The hero can drop through a platform underfoot.
    const stops = (): number => STOPS_A_FALL | (row > footing + 0.5 ? CELL.platform : 0);
    while (row < height && !((cells[row * width + column] ?? 0) & stops())) row++;
    lowest = Math.max(lowest, row);
  }
  return lowest;
}

function ease(value: number, target: number, rate: number, seconds: number): number {
  return target + (value - target) * Math.exp(-rate * seconds);
}

/** Finds the top left corner of the view, in tiles. */
export class Camera {
  left = 0;
  top = 0;
  /** How far the middle of the view is ahead of the hero. */
  private lead = 0;
  /** The height that the view rests on. A jump does not move it. */
  private footing = 0;
  private seconds = Number.NEGATIVE_INFINITY;
  private heroX = 0;

  follow(moment: Moment, { columns, rows }: Span): void {
    const { level, state, previous, seconds } = moment;
    const hero = between(moment, previous.hero, state.hero);
    const step = seconds - this.seconds;
    const isCut = step < -0.1 || step > 0.5 || Math.abs(hero.x - this.heroX) > columns / 2;
    const elapsed = isCut ? Number.POSITIVE_INFINITY : Math.max(0, step);
    [this.seconds, this.heroX] = [seconds, hero.x];

    const { facing, pose } = state.hero;
    const isAirborne = pose === 'jump' || pose === 'fall';
    this.footing = isAirborne && !isCut ? clamp(this.footing, hero.y, hero.y + 3.3) : hero.y;
    let lead = facing * Math.min(3.5, columns * 0.17);
    let top = this.footing - rows * (pose === 'swim' ? 0.54 : 0.7);
    const { boss } = state;
    if (boss && boss.mode !== 'asleep' && boss.mode !== 'beaten') {
      const foe = inTiles(boss);
      const reach = columns / 2 - 3;
      lead = clamp((foe.x - hero.x) / 2, -reach, reach);
      top = Math.max(Math.min(top, foe.y - boss.height / TILE - 2), this.footing + 2 - rows);
    }
    // A climber looks up, and not down the shaft.
    const isAscending = pose === 'climb' && state.hero.vy <= 0;
    const landing = (isAscending ? hero.y : landingRow(level, hero, facing, this.footing)) + 1.5;
    top = Math.max(
      top,
      Math.min(landing - rows, this.footing - (pose === 'fall' ? LEAST_HEADROOM : HEADROOM)),
    );

    this.lead = ease(this.lead, lead, 2.2, elapsed);
    const spare = level.width - columns;
    this.left = spare < 0 ? spare / 2 : clamp(hero.x + this.lead - columns / 2, 0, spare);
    const lowest = level.height - rows;
    // A tall screen shows sky above the level, rather than a great depth of ground.
    const highest = Math.min(0, MOST_ROWS - rows);
    const eased = ease(
      this.top,
      Math.min(lowest, Math.max(highest, top)),
      pose === 'fall' && top > this.top ? 9 : 5,
      elapsed,
    );
    this.top = Math.min(
      lowest,
      Math.max(
        highest,
        clamp(eased, hero.y + Math.min(rows * 0.3, landing - hero.y) - rows, hero.y - LEAST_HEADROOM),
      ),
    );
  }
}
