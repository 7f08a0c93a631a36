import type { Campaign } from '../../kernel/campaign.ts';
import type { Cell, PlatformerPicture } from './picture-data.ts';
import type { Level, LookKind, PlatformerSettings } from './schema.ts';

const PLAIN: Record<LookKind, [name: string, emoji: string]> = {
  air: ['air', '⬛'],
  solid: ['wall', '🟫'],
  falseWall: ['wall', '🟫'],
  platform: ['platform', '🟧'],
  ladder: ['ladder', '🪜'],
  water: ['water', '🟦'],
  lava: ['lava', '🔥'],
  chute: ['chute', '🕳️'],
  checkpoint: ['checkpoint', '🚩'],
  point: ['Points', '🪙'],
  weapon: ['weapon', '🏹'],
  secret: ['secret', '💎'],
  gate: ['gate', '🔒'],
  exit: ['exit', '🚪'],
  monster: ['monster', '👾'],
  seaLion: ['sea lion', '🦭'],
  barrel: ['barrel', '🛢️'],
  bomb: ['bomb', '💣'],
  shark: ['shark', '🦈'],
  boss: ['boss', '👹'],
  hero: ['you', '🙂'],
  rival: ['rival', '🏃'],
  mark: ['mark', '❌'],
};

export function settingsOf({ about }: Campaign): PlatformerSettings {
  if (!about.stage) throw new Error(`${about.id} has levels but no about.stage`);
  return about.stage;
}

export function nameOf(campaign: Campaign, level: Level, kind: LookKind): string {
  return level.looks[kind]?.name ?? settingsOf(campaign).looks[kind]?.name ?? PLAIN[kind][0];
}

export function emojiOf(campaign: Campaign, level: Level, kind: LookKind): string {
  const own = level.looks[kind]?.emoji ?? settingsOf(campaign).looks[kind]?.emoji;
  return own ?? (kind === 'falseWall' ? emojiOf(campaign, level, 'solid') : PLAIN[kind][1]);
}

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
