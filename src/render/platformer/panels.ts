import type { PlatformerPicture } from '../../game/modes/platformer/picture-data.ts';
import { fade, mix } from '../canvas/colours.ts';
import { HEIGHT, WIDTH } from '../canvas/frame.ts';
import { block, fill, glow, linear, stroke } from '../canvas/shapes.ts';
import { captionOf, paintAct } from './boss-acts.ts';
import { paintExit } from './fixtures.ts';
import { BAR, TILE, VIEW } from './grid.ts';
import { HEART, outlined, placed, rounded, write } from './outlined-shapes.ts';
import { paintSprite } from './sprites.ts';
import { GOLD, GREEN, INK, RED, type ThemedScene, WHITE } from './theme.ts';

const PANEL = WIDTH - VIEW.width;
const MIDDLE = VIEW.width + PANEL / 2;
const FIT = { maxWidth: PANEL - 14 };

export function paintBar(scene: ThemedScene, { hud }: PlatformerPicture): void {
  block(scene, 0, 0, WIDTH, BAR, mix(scene.ramp.shadow, INK, 0.65));
  block(scene, 0, BAR - 2, WIDTH, 2, GOLD);
  write(scene, hud.level, [12, 28], 25, { align: 'left', maxWidth: hud.of > 0 ? 445 : 650 });
  const right = hud.of > 0 ? 560 : WIDTH - 26;
  for (let life = 0; life < hud.maxLives; life++) {
    placed(scene, [right - (hud.maxLives - 1 - life) * 35, 19], 1.05, () => {
      if (life < hud.lives) fill(scene, HEART, RED);
      stroke(scene, HEART, life < hud.lives ? WHITE : '#6b7280', 1.8);
    });
  }
  if (hud.of === 0) return;
  paintSprite(scene, scene.theme.sprites.point, [WIDTH - 22, 32], 26);
  const count = `${hud.pointName} ${hud.points}/${hud.of}`;
  write(scene, count, [WIDTH - 43, 28], 25, { align: 'right', colour: GOLD, maxWidth: 170 });
}

/** On two lines, if it is long and has a space. */
function writeName(scene: ThemedScene, name: string): void {
  const words = name.split(' ');
  const half = name.length > 11 ? Math.ceil(words.length / 2) : words.length;
  const lines = [words.slice(0, half), words.slice(half)].map((line) => line.join(' ')).filter(Boolean);
  for (const [index, line] of lines.entries())
    write(scene, line, [MIDDLE, (lines.length > 1 ? 65 : 76) + index * 22], 21, FIT);
}

function paintBossCard(
  scene: ThemedScene,
  { name, hits, of, act }: NonNullable<PlatformerPicture['boss']>,
): void {
  writeName(scene, name);
  paintSprite(scene, scene.theme.sprites.boss, [MIDDLE, 222], 106, { facesLeft: true, progress: hits / of });
  const width = (PANEL - 16) / of;
  for (let hit = 0; hit < of; hit++) {
    const pip = rounded(VIEW.width + 10 + hit * width, 238, width - 4, 15, 4);
    if (hit < hits) fill(scene, pip, GOLD);
    stroke(scene, pip, hit < hits ? WHITE : '#9ca3af', 2);
  }
  const { word, colour } = captionOf(act);
  placed(scene, [VIEW.width + 24, 282], 1, () => paintAct(scene, act));
  write(scene, word, [VIEW.width + 45, 290], 24, { colour, align: 'left', maxWidth: PANEL - 51 });
}

function paintRivalCard(
  scene: ThemedScene,
  { name, clicksLeft }: NonNullable<PlatformerPicture['rival']>,
): void {
  writeName(scene, name);
  paintSprite(scene, scene.theme.sprites.rival, [MIDDLE, 208], 100, { facesLeft: true });
  write(scene, 'finishes in', [MIDDLE, 244], 21, FIT);
  write(scene, String(clicksLeft), [MIDDLE, 294], 48, { colour: clicksLeft > 5 ? GOLD : '#fca5a5' });
}

function paintExitCard(scene: ThemedScene, { hud, isExitOpen }: PlatformerPicture): void {
  writeName(scene, isExitOpen ? 'Exit open' : 'Exit shut');
  placed(scene, [MIDDLE - TILE.width, 118], 2, () => paintExit(scene, isExitOpen));
  write(scene, isExitOpen ? 'Go!' : String(hud.of - hud.points), [MIDDLE, 268], 46, {
    colour: isExitOpen ? GREEN : GOLD,
  });
  if (!isExitOpen) write(scene, 'to gather', [MIDDLE, 294], 21, FIT);
}

function paintWonCard(scene: ThemedScene, { rival }: PlatformerPicture): void {
  writeName(scene, rival?.name ?? 'Exit');
  if (rival) paintSprite(scene, scene.theme.sprites.rival, [MIDDLE, 208], 100, { facesLeft: true });
  else placed(scene, [MIDDLE - TILE.width, 118], 2, () => paintExit(scene, true));
  write(scene, rival ? 'Outrun' : 'Reached', [MIDDLE, 268], 28, { ...FIT, colour: GOLD });
}

/** The level's outline, the part of it in view, and the hero. */
function paintLocator(scene: ThemedScene, { levelSize, origin, tiles, hero }: PlatformerPicture): void {
  const scale = Math.min((PANEL - 22) / levelSize[0], 44 / levelSize[1]);
  const [width, height] = [levelSize[0] * scale, levelSize[1] * scale];
  const [left, top] = [MIDDLE - width / 2, 338 - height / 2];
  const [x, y] = [left + origin[0] * scale, top + origin[1] * scale];
  stroke(scene, rounded(left - 2, top - 2, width + 4, height + 4, 3), '#9ca3af', 1.5);
  block(scene, x, y, (tiles[0]?.length ?? 0) * scale, tiles.length * scale, fade(scene.ramp.light, 0.5));
  outlined(
    scene,
    rounded(x + (hero.at[0] + 0.5) * scale - 4, y + (hero.at[1] + 0.5) * scale - 4, 8, 8, 4),
    GOLD,
    1.2,
  );
}

export function paintPanel(scene: ThemedScene, picture: PlatformerPicture): void {
  const { shadow, mid, light } = scene.ramp;
  const tones = [mix(shadow, INK, 0.5), mix(shadow, mid, 0.2), mix(shadow, INK, 0.65)];
  block(scene, VIEW.width, BAR, PANEL, VIEW.height, linear(scene, [0, BAR], [0, HEIGHT], tones));
  block(scene, VIEW.width, BAR, 2, VIEW.height, INK);
  glow(scene, { x: MIDDLE, y: 165 }, 72, light, 0.6);
  if (picture.boss) paintBossCard(scene, picture.boss);
  else if (picture.phase === 'won') paintWonCard(scene, picture);
  else if (picture.rival) paintRivalCard(scene, picture.rival);
  else paintExitCard(scene, picture);
  paintLocator(scene, picture);
  write(scene, `Par ${picture.hud.par}`, [MIDDLE, 389], 21, { colour: '#d1d5db' });
}
