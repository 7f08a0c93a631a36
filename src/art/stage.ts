import type { SKRSContext2D } from '@napi-rs/canvas';
import type { TileKind } from '../game/campaign/schema/levels.ts';
import type { Cell, StagePicture } from '../game/kernel/stage-picture.ts';
import { HEIGHT, WIDTH } from './frame.ts';

const TILE_COLOURS: Record<TileKind, string> = {
  air: '#dbeafe',
  solid: '#57534e',
  falseWall: '#615c57',
  platform: '#b45309',
  ladder: '#d6b37a',
  water: '#3b82f6',
  lava: '#f97316',
  chute: '#292524',
  checkpoint: '#86efac',
  point: '#fbbf24',
  weapon: '#a855f7',
  secret: '#22d3ee',
  gate: '#111827',
  exit: '#16a34a',
};

export function paintStage(context: SKRSContext2D, picture: StagePicture): void {
  const { tiles } = picture;
  const columns = tiles[0]?.length ?? 1;
  const size = Math.floor(Math.min(WIDTH / columns, HEIGHT / tiles.length));
  const left = Math.floor((WIDTH - size * columns) / 2);
  const square = ([x, y]: Cell, colour: string, share: number): void => {
    if (!tiles[y]?.[x]) return;
    const inset = (1 - share) / 2;
    context.fillStyle = colour;
    context.fillRect(left + (x + inset) * size, (y + inset) * size, size * share, size * share);
  };
  context.fillStyle = '#111827';
  context.fillRect(0, 0, WIDTH, HEIGHT);
  for (const [y, row] of tiles.entries()) {
    for (const [x, tile] of row.entries()) square([x, y], TILE_COLOURS[tile], 1);
  }
  for (const cell of picture.marks) square(cell, '#fca5a5', 0.9);
  for (const cell of [...picture.trail, ...picture.shot]) square(cell, '#6b7280', 0.12);
  for (const { at } of picture.landings) square(at, '#1e3a8a', 0.25);
  if (picture.rival) square(picture.rival.at, '#db2777', 0.5);
  for (const { at } of picture.actors) square(at, '#b91c1c', 0.7);
  square(picture.hero.at, '#1e3a8a', 0.7);
}
