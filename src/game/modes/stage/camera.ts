import type { Cell } from '../../kernel/stage-picture.ts';
import { columnOf, rowOf, type Spot, type Terrain } from './tiles.ts';

const MOST = { columns: 12, rows: 8 };
const MARGIN = { columns: 4, rows: 2 };

export function viewportOf({ width, height }: Terrain): Cell {
  return [Math.min(width, MOST.columns), Math.min(height, MOST.rows)];
}

function follow(from: number, hero: number, margin: number, span: number, whole: number): number {
  const near = Math.min(hero - margin, Math.max(hero + margin + 1 - span, from));
  return Math.max(0, Math.min(whole - span, near));
}

/** The viewport's top left, moved no more than it must be. */
export function cameraOn(terrain: Terrain, hero: Spot, [x, y]: Cell): Cell {
  const [columns, rows] = viewportOf(terrain);
  return [
    follow(x, columnOf(terrain, hero), MARGIN.columns, columns, terrain.width),
    follow(y, rowOf(terrain, hero), MARGIN.rows, rows, terrain.height),
  ];
}
