import type { Campaign } from '../../kernel/campaign.ts';
import { emojiOf } from './looks.ts';
import type { Cell, PlatformerPicture } from './picture-data.ts';
import type { Level, LookKind } from './schema.ts';

/** The picture as text. The hero covers actors, actors cover marks, and marks cover the rest. */
export function emojiGrid(campaign: Campaign, level: Level, picture: PlatformerPicture): string {
  const grid: LookKind[][] = picture.tiles.map((row) => [...row]);
  const put = ([x, y]: Cell, kind: LookKind): void => {
    const row = grid[y];
    if (row?.[x]) row[x] = kind;
  };
  if (picture.rival) put(picture.rival.at, 'rival');
  for (const cell of picture.marks) put(cell, 'mark');
  for (const { at, kind } of picture.actors) put(at, kind);
  put(picture.hero.at, 'hero');
  return grid.map((row) => row.map((kind) => emojiOf(campaign, level, kind)).join('')).join('\n');
}
