import type { Campaign } from '../../content/schema/campaign.ts';
import type { LookKind, StageLevel } from '../../content/schema/levels.ts';
import type { Cell, StagePicture } from '../../kernel/stage-picture.ts';
import { emojiOf } from './looks.ts';

/** The picture as text. The hero covers actors, actors cover marks, and marks cover the rest. */
export function emojiGrid(campaign: Campaign, level: StageLevel, picture: StagePicture): string {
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
