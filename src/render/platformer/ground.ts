import type { Texture } from '../../game/content/schema/stage-art.ts';
import { type Between, block, type Corner, fill, oval, scatterFrom, stroke } from '../brush.ts';
import { mix } from '../colours.ts';
import { TILE } from './grid.ts';
import { placed, rounded } from './pen.ts';
import { type Easel, INK } from './theme.ts';

const { width: W, height: H } = TILE;
const SPINES = ['#c2410c', '#1d4ed8', '#15803d', '#a21caf', '#ca8a04'];

interface Tones {
  body: string;
  dark: string;
  pale: string;
}

const TEXTURES: Record<Texture, (easel: Easel, tones: Tones, between: Between) => void> = {
  earth: (easel, { dark, pale }, between) => {
    for (const [index, tone] of [dark, pale, dark].entries())
      oval(easel, 10 + index * 17, between(10, 38), between(3, 7), between(2, 4), tone);
  },
  rock: (easel, { body, dark, pale }, between) => {
    const split = between(18, 36);
    block(easel, 0, 0, W, H, dark);
    fill(easel, rounded(1, 1, split - 2, 23, 6) + rounded(W - split + 1, 26, split - 2, 18, 6), body);
    fill(
      easel,
      rounded(split + 1, 1, W - split - 2, 23, 6) + rounded(1, 26, W - split - 2, 18, 6),
      mix(body, pale, 0.6),
    );
  },
  planks: (easel, { dark, pale }, between) => {
    for (const y of [0, 15, 30]) {
      block(easel, 0, y + 13, W, 2, dark);
      block(easel, between(2, 30), y + 5, 20, 1.5, pale);
    }
    block(easel, between(5, 50), 15, 2, 14, dark);
  },
  cake: (easel, { dark }, between) => {
    block(easel, 0, 24, W, 6, '#d6336c');
    block(easel, 0, 30, W, 4, '#fff7e6');
    for (const x of [9, 27, 45]) oval(easel, x + between(-4, 4), between(37, 42), 1.8, 1.4, dark);
  },
  brick: (easel, { dark, pale }) => {
    for (const [row, y] of [0, 15, 30].entries()) {
      block(easel, 0, y, W, 2, dark);
      block(easel, 0, y + 2, W, 1.5, pale);
      for (const x of [0, W / 2]) block(easel, x + (row % 2) * 14 + 5, y, 2, 15, dark);
    }
  },
  books: (easel, { body, dark }, between) => {
    block(easel, 0, 0, W, H, dark);
    for (const y of [0, 15, 30]) {
      fill(
        easel,
        rounded(between(0, 2), y + 1, W - 2, 13, 3),
        mix(SPINES[Math.floor(between(0, 5))] ?? body, body, 0.62),
      );
      for (const x of [8, 44]) block(easel, x, y + 1, 2.5, 13, '#f5d78ab0');
    }
  },
  tiles: (easel, { dark, pale }) => {
    block(easel, 0, 0, W / 2, H / 2, pale);
    block(easel, W / 2, H / 2, W / 2, H / 2, pale);
    stroke(easel, `M0 0h${W}M0 0v${H}`, dark, 1);
  },
  hatching: (easel, { pale }) => {
    stroke(easel, 'M3 20L20 3M3 41L41 3M17 42L52 7M38 42L52 28', pale, 2);
  },
};

export interface Block {
  /** Its place in the level, so that it keeps its pattern as the view moves. */
  seed: string;
  /** The sides that face open air. */
  open: { top: boolean; left?: boolean; right?: boolean; bottom?: boolean };
  isFalse?: boolean;
}

export function paintBlock(easel: Easel, corner: Corner, { seed, open, isFalse }: Block): void {
  const { texture, colour, top } = easel.theme.ground;
  const body = isFalse ? mix(colour, '#ffffff', 0.07) : colour;
  const tones = { body, dark: mix(body, '#000000', 0.3), pale: mix(body, '#ffffff', 0.15) };
  const between = scatterFrom(seed);
  // Seeds that are alike begin alike.
  between(0, 1);
  placed(easel, corner, 1, () => {
    block(easel, 0, 0, W, H, body);
    TEXTURES[texture](easel, tones, between);
    if (isFalse) {
      const crack = 'M31 5l-7 11l8 7l-9 9l4 10M32 23l10 3M24 16l-9-1';
      placed(easel, [1.2, 1.2], 1, () => stroke(easel, crack, mix(body, '#ffffff', 0.4), 1.4));
      stroke(easel, crack, mix(body, '#000000', 0.7), 1.8);
    }
    if (open.top) {
      const hem =
        texture === 'earth' || texture === 'cake'
          ? `q${-W / 8} ${texture === 'cake' ? 15 : 10} ${-W / 4} 0`.repeat(4)
          : 'H0';
      placed(easel, [0, 2.5], 1, () => fill(easel, `M0 0H${W}v7${hem}z`, tones.dark));
      fill(easel, `M0 0H${W}v7${hem}z`, top);
    }
    const edges = [
      open.top && `M0 0H${W}`,
      open.left && `M0 0V${H}`,
      open.right && `M${W} 0V${H}`,
      open.bottom && `M0 ${H}H${W}`,
    ];
    if (edges.some(Boolean)) stroke(easel, edges.filter(Boolean).join(''), INK, 2.5);
  });
}
