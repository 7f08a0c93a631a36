import type { Cell, PlatformerPicture } from '../../game/modes/platformer/picture-data.ts';
import type { TileKind } from '../../game/modes/platformer/schema.ts';
import { fade } from '../canvas/colours.ts';
import { block, glow, linear } from '../canvas/shapes.ts';
import {
  paintCheckpoint,
  paintChute,
  paintExit,
  paintGate,
  paintLadder,
  paintLava,
  paintPlatform,
  paintWater,
} from './fixtures.ts';
import { type Grid, isSameCell, TILE } from './grid.ts';
import { paintBlock } from './ground.ts';
import { outlined, placed, star } from './outlined-shapes.ts';
import { paintSprite } from './sprites.ts';
import { INK, type ThemedScene, WHITE } from './theme.ts';

const PIT = [fade(INK, 0), fade(INK, 0.7), INK];

const FIXTURES: Partial<Record<TileKind, (scene: ThemedScene) => void>> = {
  platform: paintPlatform,
  ladder: paintLadder,
  chute: paintChute,
  checkpoint: paintCheckpoint,
  gate: paintGate,
};

function isRock(tile: TileKind | undefined): boolean {
  return tile === 'solid' || tile === 'falseWall';
}

function paintPickup(scene: ThemedScene, grid: Grid, cell: Cell, kind: 'point' | 'weapon' | 'secret'): void {
  const [x, y] = grid.middle(cell);
  glow(scene, { x, y }, 44, '#fff0a0', 0.85);
  paintSprite(scene, scene.theme.sprites[kind], [x, y + 16], 33);
  outlined(scene, star([x + 20, y - 14], 2, 7, 4), WHITE, 0.8);
}

export function paintTerrain(
  scene: ThemedScene,
  grid: Grid,
  { origin, levelSize, water, isExitOpen }: PlatformerPicture,
): void {
  const isWet = (cell: Cell): boolean => water.some((wet) => isSameCell(wet, cell));
  // What lies beyond the view is not known, so nothing there is given an edge.
  const isOpen = (cell: Cell): boolean => grid.tileAt(cell) !== undefined && !isRock(grid.tileAt(cell));
  for (const cell of grid.cells) {
    const above: Cell = [cell[0], cell[1] - 1];
    placed(scene, grid.corner(cell), 1, () => {
      const isPit = cell[1] + origin[1] === levelSize[1] - 1 && grid.tileAt(cell) !== 'platform';
      if (isPit) block(scene, 0, 0, TILE.width, TILE.height, linear(scene, [0, 0], [0, TILE.height], PIT));
      if (grid.tileAt(cell) === 'secret') block(scene, 0, 0, TILE.width, TILE.height, fade(INK, 0.75));
      if (isWet(cell)) paintWater(scene, isOpen(above) && !isWet(above));
      if (grid.tileAt(cell) === 'lava') paintLava(scene, grid.tileAt(above) !== 'lava');
    });
  }
  for (const [x, y] of grid.cells.filter((cell) => isRock(grid.tileAt(cell)))) {
    paintBlock(scene, grid.corner([x, y]), {
      seed: `${(x + origin[0]) * 7919},${(y + origin[1]) * 104729}`,
      open: {
        top: isOpen([x, y - 1]),
        left: isOpen([x - 1, y]),
        right: isOpen([x + 1, y]),
        bottom: isOpen([x, y + 1]),
      },
      isFalse: grid.tileAt([x, y]) === 'falseWall',
    });
  }
  for (const cell of grid.cells) {
    const tile = grid.tileAt(cell) ?? 'air';
    if (tile === 'point' || tile === 'weapon' || tile === 'secret') paintPickup(scene, grid, cell, tile);
    placed(scene, grid.corner(cell), 1, () => {
      if (tile === 'exit') paintExit(scene, isExitOpen);
      else FIXTURES[tile]?.(scene);
    });
  }
}
