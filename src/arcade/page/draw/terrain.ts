import { type ArcadeLevel, type ArcadeTile, CELL } from '../../../game/arcade/level.ts';
import { CRUMBLE_FALLS, CRUMBLE_RETURNS } from '../../../game/arcade/state.ts';
import { fade } from '../../../render/canvas/colours.ts';
import { paintPadlock } from '../../../render/platformer/fixtures.ts';
import { placed } from '../../../render/platformer/outlined-shapes.ts';
import { GOLD, INK, RED, type ThemedScene } from '../../../render/platformer/theme.ts';
import type { Effects } from './effects.ts';
import {
  paintBars,
  paintBelt,
  paintBubbles,
  paintClimb,
  paintCrumbling,
  paintCurrent,
  paintHeat,
  paintLava,
  paintMuzzle,
  paintNozzle,
  paintPit,
  paintPlank,
  paintSpikes,
  paintSpring,
  paintWater,
  paintWeed,
} from './fixtures.ts';
import { inTiles, type Moment, tremble } from './moment.ts';
import { type Neighbours, paintLitter, paintRock, shapeOf } from './rock.ts';
import { type Cycle, drawRuns, type Run, runsOf } from './tile-runs.ts';
import { clamp, noise, type Painter, UNITS, type View } from './view.ts';

const SQUARE = { x: 0, y: 0, width: UNITS, height: UNITS };
const WITH_TILE_ABOVE = { x: 0, y: -UNITS, width: UNITS, height: UNITS * 2 };
const ROCK = new Set<ArcadeTile>(['solid', 'falseWall', 'beltLeft', 'beltRight', 'jet']);
const CHANGING = new Set<ArcadeTile>(['gate', 'crumbling', 'spring', 'falseWall']);
const PATTERNS = [0, 1, 2];
const FRAMES = 16;
const GATE_SECONDS = 0.6;

/** Draws a level's tiles. All that they need is painted before the first frame. */
export class Terrain {
  /** The first serves for all rows above the level. */
  private readonly rows: Run[][] = [];
  /** The columns that the view may show beyond each side. */
  private readonly margin: number;
  /** The rows of water above each row. */
  private readonly depths: number[] = [];
  private readonly changing: { x: number; y: number; tile: ArcadeTile }[] = [];

  constructor(
    private readonly view: View,
    private readonly level: ArcadeLevel,
  ) {
    this.margin = Math.ceil(Math.max(0, view.columns - level.width) / 2) + 1;
    for (let y = -1; y < level.height; y++) {
      const cells = Array.from({ length: level.width + this.margin * 2 }, (_, x) =>
        this.cyclesAt(x - this.margin, y),
      );
      this.rows.push(runsOf(view, cells, -this.margin, y));
    }
  }

  draw(moment: Moment, effects: Effects): void {
    const { view } = this;
    for (let y = Math.floor(view.top); y < view.top + view.rows + 1; y++)
      drawRuns(view, this.rows[Math.max(0, y + 1)] ?? [], y, moment.seconds);
    for (const { x, y, tile } of this.changing) {
      if (!view.shows(x, y)) continue;
      if (tile === 'gate') this.drawGate(moment, effects, x, y);
      else if (tile === 'crumbling') this.drawCrumbling(moment, x, y);
      else if (tile === 'spring') this.drawSpring(moment, effects, x, y);
      else this.drawPassage(moment, x, y);
    }
  }

  private tileAt(x: number, y: number): ArcadeTile {
    const { tiles, width, height } = this.level;
    if (x < 0 || x >= width) return this.margin > 1 ? 'solid' : this.tileAt(clamp(x, 0, width - 1), y);
    const tile = tiles[clamp(y, 0, height - 1) * width + x] ?? 'air';
    return y < 0 && !ROCK.has(tile) ? 'air' : tile;
  }

  private isWet(x: number, y: number): boolean {
    const { cells, width } = this.level;
    return x >= 0 && x < width && ((cells[y * width + x] ?? 0) & CELL.water) !== 0;
  }

  private still(key: string, paint: Painter, box = SQUARE): Cycle {
    return { key, frames: [this.view.stamp(key, box, paint)], perSecond: 0 };
  }

  private moving(key: string, seconds: number, paint: (scene: ThemedScene, phase: number) => void): Cycle {
    const frames = Array.from({ length: FRAMES }, (_, frame) =>
      this.view.stamp(`${key} ${frame}`, SQUARE, (scene) => paint(scene, frame / FRAMES)),
    );
    return { key, frames, perSecond: FRAMES / seconds };
  }

  /** A surface runs on level beneath an overhang. */
  private meetsAir(x: number, y: number, step: number): boolean {
    if (this.isWet(x, y - 1)) return false;
    return !ROCK.has(this.tileAt(x, y - 1)) || (this.isWet(x + step, y) && this.meetsAir(x + step, y, step));
  }

  private water(x: number, y: number): Cycle {
    const isSurface = y > 0 && !this.isWet(x, y - 1) && (this.meetsAir(x, y, -1) || this.meetsAir(x, y, 1));
    // Counted across the whole row, so that the shade is level under rocks too.
    const { cells, width } = this.level;
    const isRowWet = (row: number): boolean =>
      cells.slice(row * width, (row + 1) * width).some((cell) => cell & CELL.water);
    this.depths[y] ??= y > 0 && isRowWet(y - 1) ? Math.min(8, (this.depths[y - 1] ?? 0) + 1) : 0;
    const depth = this.depths[y];
    return isSurface
      ? this.moving(`waves ${depth}`, 1.4, (scene, phase) => paintWater(scene, depth, true, phase))
      : this.still(`water ${depth}`, (scene) => paintWater(scene, depth, false, 0));
  }

  private cyclesAt(x: number, y: number): Cycle[] {
    const tile = this.tileAt(x, y);
    const cycles: Cycle[] = [];
    const isRock: Neighbours = (across, down) => {
      const neighbour = this.tileAt(x + across, y + down);
      // Nothing grows under lava.
      return ROCK.has(neighbour) || (neighbour === 'lava' && across === 0);
    };
    if (ROCK.has(tile)) {
      const isFalse = tile === 'falseWall';
      const key = `rock ${shapeOf(isRock)} ${isFalse}`;
      // Water shows behind a rounded corner.
      if ((this.isWet(x - 1, y) || this.isWet(x + 1, y)) && (this.isWet(x, y - 1) || this.isWet(x, y + 1)))
        cycles.push(this.water(x, y));
      const frames = PATTERNS.map((pattern) =>
        this.view.stamp(`${key} ${pattern}`, SQUARE, (scene) => paintRock(scene, isRock, pattern, isFalse)),
      );
      cycles.push({ key, frames, perSecond: 0 });
    } else {
      if (this.isWet(x, y)) cycles.push(this.water(x, y));
      if (y === this.level.height - 1 && tile !== 'lava')
        cycles.push(this.still('pit', paintPit, WITH_TILE_ABOVE));
      const litter = Math.floor(noise(y, x) * 7);
      const bed = this.tileAt(x, y + 1);
      if (tile === 'water' && bed === 'solid' && litter < 2) {
        const colour = litter % 2 ? '#4ade80' : '#f9a8d4';
        cycles.push(this.moving(`weed ${colour}`, 2.2, (scene, phase) => paintWeed(scene, colour, phase)));
      } else if (tile === 'water' && this.isWet(x, y - 1) && noise(x, y) < 0.05)
        cycles.push(this.moving('bubbles', 1.5 + noise(y, x), paintBubbles));
      if (tile === 'air' && litter < 3 && bed === 'solid')
        cycles.push(this.still(`litter ${litter}`, (scene) => paintLitter(scene, litter)));
    }
    if (CHANGING.has(tile)) this.changing.push({ x, y, tile });
    return [...cycles, ...this.fixtureAt(x, y, tile)];
  }

  private fixtureAt(x: number, y: number, tile: ArcadeTile): Cycle[] {
    const isEnd = (across: number, down: number): boolean => this.tileAt(x + across, y + down) !== tile;
    const direction = tile.endsWith('Left') ? -1 : 1;
    switch (tile) {
      case 'platform':
        return [
          this.still(`plank ${isEnd(-1, 0)} ${isEnd(1, 0)}`, (scene) =>
            paintPlank(scene, isEnd(-1, 0), isEnd(1, 0)),
          ),
        ];
      case 'ladder':
        return [this.still(`ladder ${isEnd(0, -1)}`, (scene) => paintClimb(scene, isEnd(0, -1)))];
      case 'lava': {
        const isSurface = isEnd(0, -1);
        const lava = this.moving(`lava ${isSurface}`, 1.8, (scene, phase) =>
          paintLava(scene, isSurface, phase),
        );
        return isSurface ? [this.still('heat', paintHeat, WITH_TILE_ABOVE), lava] : [lava];
      }
      case 'spikes':
        return [this.still(tile, paintSpikes)];
      case 'chute':
      case 'turret':
        return [this.still(tile, (scene) => paintMuzzle(scene, tile === 'chute' ? GOLD : RED))];
      case 'jet':
        return [this.still(tile, paintNozzle)];
      case 'beltLeft':
      case 'beltRight':
        return [this.moving(tile, 1 / 5, (scene, phase) => paintBelt(scene, direction, phase))];
      case 'currentLeft':
      case 'currentRight':
        return [this.moving(tile, 1 / 3, (scene, phase) => paintCurrent(scene, direction, phase))];
      default:
        return [];
    }
  }

  /** From inside, a false wall shows the way through it. */
  private drawPassage({ state }: Moment, x: number, y: number): void {
    const hero = inTiles(state.hero);
    if (this.tileAt(Math.floor(hero.x), Math.floor(hero.y - 0.5)) === 'falseWall')
      this.view.fill(x, y, 1, 1, fade(INK, 0.6));
  }

  private drawGate({ state, seconds }: Moment, effects: Effects, x: number, y: number): void {
    const { view } = this;
    const raised = state.isGateOpen ? Math.min(1, effects.since('gateOpen', seconds) / GATE_SECONDS) : 0;
    if (raised === 1) return;
    view.pose(view.stamp('bars', SQUARE, paintBars), x, y, { tall: 1 - raised, opacity: 1 - raised });
    if (state.isGateOpen || this.tileAt(x, y + 1) === 'gate') return;
    view.put(
      view.stamp('padlock', SQUARE, (scene) => placed(scene, [25, 22], 1.35, () => paintPadlock(scene))),
      x,
      y,
    );
  }

  private drawCrumbling(moment: Moment, x: number, y: number): void {
    const { view, level } = this;
    const { crumbles, clock } = moment.state;
    const stamp = view.stamp('crumbling', SQUARE, paintCrumbling);
    const crumble = crumbles.find(({ spot }) => spot === y * level.width + x);
    const age = crumble ? clock - crumble.since : CRUMBLE_RETURNS;
    if (age >= CRUMBLE_RETURNS) view.put(stamp, x, y);
    else if (age < CRUMBLE_FALLS) view.put(stamp, x + tremble(moment, 14, x) * 0.05, y + age / 400);
    else {
      const fallen = (age - CRUMBLE_FALLS) / 24;
      if (fallen < 1)
        view.pose(stamp, x, y + fallen * fallen * 2, { opacity: 1 - fallen, turn: fallen * 0.4 });
      view.pose(stamp, x, y, { opacity: 0.15 });
    }
  }

  private drawSpring({ seconds }: Moment, effects: Effects, x: number, y: number): void {
    const thrown = effects.placeOf('spring');
    const isSprung =
      thrown && effects.since('spring', seconds) < 0.2 && Math.abs(inTiles(thrown).x - x - 0.5) < 1.2;
    const height = isSprung ? 35 : 16;
    this.view.put(
      this.view.stamp(`spring ${height}`, SQUARE, (scene) => paintSpring(scene, height)),
      x,
      y,
    );
  }
}
