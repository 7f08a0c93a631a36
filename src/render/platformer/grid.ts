import type { Cell, PlatformerPicture } from '../../game/modes/platformer/picture-data.ts';
import type { TileKind } from '../../game/modes/platformer/schema.ts';
import { type Box, HEIGHT } from '../canvas/frame.ts';
import type { Corner } from '../canvas/shapes.ts';

export const BAR = 40;
/** Wider than tall, so that twelve by eight of them fill the picture beside its panel. */
export const TILE = { width: 55, height: 45 };
/** A tile at the origin, with room for outlines. */
export const AROUND_TILE: Box = { x: -4, y: -4, width: TILE.width + 8, height: TILE.height + 8 };
export const VIEW: Box = { x: 0, y: BAR, width: 12 * TILE.width, height: HEIGHT - BAR };

/** Where the cells of one picture lie. A level smaller than the view stands in the middle of its floor. */
export class Grid {
  readonly box: Box;
  readonly cells: Cell[];
  private readonly tiles: TileKind[][];
  private readonly last: Cell;

  constructor({ tiles }: PlatformerPicture) {
    const columns = tiles[0]?.length ?? 1;
    const [width, height] = [columns * TILE.width, tiles.length * TILE.height];
    this.tiles = tiles;
    this.last = [columns - 1, tiles.length - 1];
    this.box = { x: Math.floor((VIEW.width - width) / 2), y: HEIGHT - height, width, height };
    this.cells = tiles.flatMap((row, y) => row.map((_, x): Cell => [x, y]));
  }

  tileAt([x, y]: Cell): TileKind | undefined {
    return this.tiles[y]?.[x];
  }

  corner([x, y]: Cell): Corner {
    return [this.box.x + x * TILE.width, this.box.y + y * TILE.height];
  }

  middle([x, y]: Cell): Corner {
    return this.corner([x + 0.5, y + 0.5]);
  }

  foot([x, y]: Cell): Corner {
    return this.corner([x + 0.5, y + 1]);
  }

  /** The cell in view that is nearest. */
  nearest([x, y]: Cell): Cell {
    return [Math.max(0, Math.min(this.last[0], x)), Math.max(0, Math.min(this.last[1], y))];
  }
}

export function isSameCell(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1];
}
