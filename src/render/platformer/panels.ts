import type { StagePicture } from '../../game/kernel/stage-picture.ts';
import { blend, block, fill, glow, stroke } from '../brush.ts';
import { fade, mix } from '../colours.ts';
import { HEIGHT, WIDTH } from '../frame.ts';
import { paintExit } from './fixtures.ts';
import { BAR, TILE, VIEW } from './grid.ts';
import { HEART, inked, placed, rounded, write } from './pen.ts';
import { paintSprite } from './sprites.ts';
import { type Easel, GOLD, GREEN, INK, RED, WHITE } from './theme.ts';
import { paintAct } from './threats.ts';

const PANEL = WIDTH - VIEW.width;
const MIDDLE = VIEW.width + PANEL / 2;
const FIT = { maxWidth: PANEL - 14 };

const ACTS = {
  sweep: ['Sweeps', '#fca5a5'],
  aim: ['Aims', '#fca5a5'],
  rest: ['Resting', GREEN],
  asleep: ['Asleep', WHITE],
  beaten: ['Beaten', GOLD],
} as const;

export function paintBar(easel: Easel, { hud }: StagePicture): void {
  block(easel, 0, 0, WIDTH, BAR, mix(easel.ramp.shadow, INK, 0.65));
  block(easel, 0, BAR - 2, WIDTH, 2, GOLD);
  write(easel, hud.level, [12, 28], 25, { align: 'left', maxWidth: hud.of > 0 ? 445 : 650 });
  const right = hud.of > 0 ? 560 : WIDTH - 26;
  for (let life = 0; life < hud.maxLives; life++) {
    placed(easel, [right - (hud.maxLives - 1 - life) * 35, 19], 1.05, () => {
      if (life < hud.lives) fill(easel, HEART, RED);
      stroke(easel, HEART, life < hud.lives ? WHITE : '#6b7280', 1.8);
    });
  }
  if (hud.of === 0) return;
  paintSprite(easel, easel.theme.sprites.point, [WIDTH - 22, 32], 26);
  const count = `${hud.pointName} ${hud.points}/${hud.of}`;
  write(easel, count, [WIDTH - 43, 28], 25, { align: 'right', colour: GOLD, maxWidth: 170 });
}

/** On two lines, if it is long and has a space. */
function writeName(easel: Easel, name: string): void {
  const words = name.split(' ');
  const half = name.length > 11 ? Math.ceil(words.length / 2) : words.length;
  const lines = [words.slice(0, half), words.slice(half)].map((line) => line.join(' ')).filter(Boolean);
  for (const [index, line] of lines.entries())
    write(easel, line, [MIDDLE, (lines.length > 1 ? 65 : 76) + index * 22], 21, FIT);
}

function paintBossCard(easel: Easel, { name, hits, of, act }: NonNullable<StagePicture['boss']>): void {
  writeName(easel, name);
  paintSprite(easel, easel.theme.sprites.boss, [MIDDLE, 222], 106, { facesLeft: true, progress: hits / of });
  const width = (PANEL - 16) / of;
  for (let hit = 0; hit < of; hit++) {
    const pip = rounded(VIEW.width + 10 + hit * width, 238, width - 4, 15, 4);
    if (hit < hits) fill(easel, pip, GOLD);
    stroke(easel, pip, hit < hits ? WHITE : '#9ca3af', 2);
  }
  const [word, colour] = ACTS[act];
  placed(easel, [VIEW.width + 24, 282], 1, () => paintAct(easel, act));
  write(easel, word, [VIEW.width + 45, 290], 24, { colour, align: 'left', maxWidth: PANEL - 51 });
}

function paintRivalCard(easel: Easel, { name, clicksLeft }: NonNullable<StagePicture['rival']>): void {
  writeName(easel, name);
  paintSprite(easel, easel.theme.sprites.rival, [MIDDLE, 208], 100, { facesLeft: true });
  write(easel, 'finishes in', [MIDDLE, 244], 21, FIT);
  write(easel, String(clicksLeft), [MIDDLE, 294], 48, { colour: clicksLeft > 5 ? GOLD : '#fca5a5' });
}

function paintExitCard(easel: Easel, { hud, isExitOpen }: StagePicture): void {
  writeName(easel, isExitOpen ? 'Exit open' : 'Exit shut');
  placed(easel, [MIDDLE - TILE.width, 118], 2, () => paintExit(easel, isExitOpen));
  write(easel, isExitOpen ? 'Go!' : String(hud.of - hud.points), [MIDDLE, 268], 46, {
    colour: isExitOpen ? GREEN : GOLD,
  });
  if (!isExitOpen) write(easel, 'to gather', [MIDDLE, 294], 21, FIT);
}

function paintWonCard(easel: Easel, { rival }: StagePicture): void {
  writeName(easel, rival?.name ?? 'Exit');
  if (rival) paintSprite(easel, easel.theme.sprites.rival, [MIDDLE, 208], 100, { facesLeft: true });
  else placed(easel, [MIDDLE - TILE.width, 118], 2, () => paintExit(easel, true));
  write(easel, rival ? 'Outrun' : 'Reached', [MIDDLE, 268], 28, { ...FIT, colour: GOLD });
}

/** The level's outline, the part of it in view, and the hero. */
function paintLocator(easel: Easel, { levelSize, origin, tiles, hero }: StagePicture): void {
  const scale = Math.min((PANEL - 22) / levelSize[0], 44 / levelSize[1]);
  const [width, height] = [levelSize[0] * scale, levelSize[1] * scale];
  const [left, top] = [MIDDLE - width / 2, 338 - height / 2];
  const [x, y] = [left + origin[0] * scale, top + origin[1] * scale];
  stroke(easel, rounded(left - 2, top - 2, width + 4, height + 4, 3), '#9ca3af', 1.5);
  block(easel, x, y, (tiles[0]?.length ?? 0) * scale, tiles.length * scale, fade(easel.ramp.light, 0.5));
  inked(
    easel,
    rounded(x + (hero.at[0] + 0.5) * scale - 4, y + (hero.at[1] + 0.5) * scale - 4, 8, 8, 4),
    GOLD,
    1.2,
  );
}

export function paintPanel(easel: Easel, picture: StagePicture): void {
  const { shadow, mid, light } = easel.ramp;
  const tones = [mix(shadow, INK, 0.5), mix(shadow, mid, 0.2), mix(shadow, INK, 0.65)];
  block(easel, VIEW.width, BAR, PANEL, VIEW.height, blend(easel, [0, BAR], [0, HEIGHT], tones));
  block(easel, VIEW.width, BAR, 2, VIEW.height, INK);
  glow(easel, { x: MIDDLE, y: 165 }, 72, light, 0.6);
  if (picture.boss) paintBossCard(easel, picture.boss);
  else if (picture.phase === 'won') paintWonCard(easel, picture);
  else if (picture.rival) paintRivalCard(easel, picture.rival);
  else paintExitCard(easel, picture);
  paintLocator(easel, picture);
  write(easel, `Par ${picture.hud.par}`, [MIDDLE, 389], 21, { colour: '#d1d5db' });
}
