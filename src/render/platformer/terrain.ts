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
import { AROUND_TILE, type Grid, isSameCell, TILE } from './grid.ts';
import { paintBlock } from './ground.ts';
import { cached, outlined, placed, star } from './outlined-shapes.ts';
import { paintSprite } from './sprites.ts';
import { INK, type ThemedScene, WHITE } from './theme.ts';

const PIT = [fade(INK, 0), fade(INK, 0.7), INK];

const FIXTURES: Partial<Record<TileKind, (scene: ThemedScene) => void>> = {
  platform: paintPlatform,
  ladder: paintLadder,
  chute: paintChute,
  gate: paintGate,
};

function isRock(tile: TileKind | undefined): boolean {
  return tile === 'solid' || tile === 'falseWall';
}

function paintPit(scene: ThemedScene): void {
  block(scene, 0, 0, TILE.width, TILE.height, linear(scene, [0, 0], [0, TILE.height], PIT));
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
  const paintTile = (cell: Cell, key: unknown[], paint: (layer: ThemedScene) => void): void =>
    placed(scene, grid.corner(cell), 1, () => cached(scene, key, AROUND_TILE, paint));
  const { theme } = scene;
  for (const cell of grid.cells) {
    const [tile, above]: [TileKind | undefined, Cell] = [grid.tileAt(cell), [cell[0], cell[1] - 1]];
    if (cell[1] + origin[1] === levelSize[1] - 1 && tile !== 'platform' && !isRock(tile))
      paintTile(cell, ['pit'], paintPit);
    if (tile === 'secret') block(scene, ...grid.corner(cell), TILE.width, TILE.height, fade(INK, 0.75));
    if (isWet(cell)) {
      const isSurface = isOpen(above) && !isWet(above);
      paintTile(cell, ['water', theme.water, isSurface], (layer) => paintWater(layer, isSurface));
    }
    if (tile === 'lava') {
      const isSurface = grid.tileAt(above) !== 'lava';
      paintTile(cell, [tile, theme.lava, isSurface], (layer) => paintLava(layer, isSurface));
    }
  }
  for (const [x, y] of grid.cells.filter((cell) => isRock(grid.tileAt(cell)))) {
    paintBlock(scene, grid.corner([x, y]), {
      cell: [x + origin[0], y + origin[1]],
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
    if (tile === 'exit') placed(scene, grid.corner(cell), 1, () => paintExit(scene, isExitOpen));
    if (tile === 'checkpoint') placed(scene, grid.corner(cell), 1, () => paintCheckpoint(scene));
    const fixture = FIXTURES[tile];
    if (fixture) paintTile(cell, [tile, theme.platform, theme.ladder], fixture);
  }
}
