import type { Texture } from '../../game/pictures/sprites.ts';
import { mix } from '../canvas/colours.ts';
import { block, type Corner, fill, oval, type Random, seededRandom, stroke } from '../canvas/shapes.ts';
import { AROUND_TILE, TILE } from './grid.ts';
import { cached, placed, rounded } from './outlined-shapes.ts';
import { INK, type ThemedScene } from './theme.ts';

const { width: W, height: H } = TILE;
const FACE = { x: 0, y: 0, ...TILE };
const PATTERNS = 11;
const SPINES = ['#c2410c', '#1d4ed8', '#15803d', '#a21caf', '#ca8a04'];

interface Tones {
  body: string;
  dark: string;
  pale: string;
}

const TEXTURES: Record<Texture, (scene: ThemedScene, tones: Tones, random: Random) => void> = {
  earth: (scene, { dark, pale }, random) => {
    for (const [index, tone] of [dark, pale, dark].entries())
      oval(scene, 10 + index * 17, random(10, 38), random(3, 7), random(2, 4), tone);
  },
  rock: (scene, { body, dark, pale }, random) => {
    const split = random(18, 36);
    block(scene, 0, 0, W, H, dark);
    fill(scene, rounded(1, 1, split - 2, 23, 6) + rounded(W - split + 1, 26, split - 2, 18, 6), body);
    fill(
      scene,
      rounded(split + 1, 1, W - split - 2, 23, 6) + rounded(1, 26, W - split - 2, 18, 6),
      mix(body, pale, 0.6),
    );
  },
  planks: (scene, { dark, pale }, random) => {
    for (const y of [0, 15, 30]) {
      block(scene, 0, y + 13, W, 2, dark);
      block(scene, random(2, 30), y + 5, 20, 1.5, pale);
    }
    block(scene, random(5, 50), 15, 2, 14, dark);
  },
  cake: (scene, { dark }, random) => {
    block(scene, 0, 24, W, 6, '#d6336c');
    block(scene, 0, 30, W, 4, '#fff7e6');
    for (const x of [9, 27, 45]) oval(scene, x + random(-4, 4), random(37, 42), 1.8, 1.4, dark);
  },
  brick: (scene, { dark, pale }) => {
    for (const [row, y] of [0, 15, 30].entries()) {
      block(scene, 0, y, W, 2, dark);
      block(scene, 0, y + 2, W, 1.5, pale);
      for (const x of [0, W / 2]) block(scene, x + (row % 2) * 14 + 5, y, 2, 15, dark);
    }
  },
  books: (scene, { body, dark }, random) => {
    block(scene, 0, 0, W, H, dark);
    for (const y of [0, 15, 30]) {
      fill(
        scene,
        rounded(random(0, 2), y + 1, W - 2, 13, 3),
        mix(SPINES[Math.floor(random(0, 5))] ?? body, body, 0.62),
      );
      for (const x of [8, 44]) block(scene, x, y + 1, 2.5, 13, '#f5d78ab0');
    }
  },
  tiles: (scene, { dark, pale }) => {
    block(scene, 0, 0, W / 2, H / 2, pale);
    block(scene, W / 2, H / 2, W / 2, H / 2, pale);
    stroke(scene, `M0 0h${W}M0 0v${H}`, dark, 1);
  },
  hatching: (scene, { pale }) => {
    stroke(scene, 'M3 20L20 3M3 41L41 3M17 42L52 7M38 42L52 28', pale, 2);
  },
};

export interface Block {
  /** Its place in the level, so that it keeps its pattern as the view moves. */
  cell: [number, number];
  /** The sides that face open air. */
  open: { top: boolean; left?: boolean; right?: boolean; bottom?: boolean };
  isFalse?: boolean;
}

function paintFace(scene: ThemedScene, pattern: number, isFalse: boolean): void {
  const { texture, colour } = scene.theme.ground;
  const body = isFalse ? mix(colour, '#ffffff', 0.07) : colour;
  const tones = { body, dark: mix(body, '#000000', 0.3), pale: mix(body, '#ffffff', 0.15) };
  const random = seededRandom(String(pattern * 104729));
  // Seeds that are alike begin alike.
  random(0, 1);
  block(scene, 0, 0, W, H, body);
  TEXTURES[texture](scene, tones, random);
  if (isFalse) {
    const crack = 'M31 5l-7 11l8 7l-9 9l4 10M32 23l10 3M24 16l-9-1';
    placed(scene, [1.2, 1.2], 1, () => stroke(scene, crack, mix(body, '#ffffff', 0.4), 1.4));
    stroke(scene, crack, mix(body, '#000000', 0.7), 1.8);
  }
}

function paintTop(scene: ThemedScene): void {
  const { texture, colour, top } = scene.theme.ground;
  const hem =
    texture === 'earth' || texture === 'cake'
      ? `q${-W / 8} ${texture === 'cake' ? 15 : 10} ${-W / 4} 0`.repeat(4)
      : 'H0';
  placed(scene, [0, 2.5], 1, () => fill(scene, `M0 0H${W}v7${hem}z`, mix(colour, '#000000', 0.3)));
  fill(scene, `M0 0H${W}v7${hem}z`, top);
}

export function paintBlock(scene: ThemedScene, corner: Corner, { cell, open, isFalse = false }: Block): void {
  const { texture, colour, top } = scene.theme.ground;
  // The steps keep equal patterns well apart.
  const pattern = (cell[0] * 3 + cell[1] * 7) % PATTERNS;
  placed(scene, corner, 1, () => {
    cached(scene, ['block', texture, colour, pattern, isFalse], FACE, (layer) =>
      paintFace(layer, pattern, isFalse),
    );
    if (open.top) cached(scene, ['top', texture, colour, top], AROUND_TILE, paintTop);
    const edges = [
      open.top && `M0 0H${W}`,
      open.left && `M0 0V${H}`,
      open.right && `M${W} 0V${H}`,
      open.bottom && `M0 ${H}H${W}`,
    ];
    if (edges.some(Boolean)) stroke(scene, edges.filter(Boolean).join(''), INK, 2.5);
  });
}
