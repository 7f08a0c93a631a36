import type { Strike } from '../game/campaign/schema/art.ts';
import { around, type Brush, blend, type Corner, fill, glow, stroke } from './brush.ts';
import { fade } from './colours.ts';
import type { Point } from './frame.ts';
import { drawIcon } from './icons.ts';
import { dawn, defend, fire, flash, flee, frost, heal, light, musket, ward } from './spells.ts';

export function burst(brush: Brush, at: Point, radius: number, colour: string): void {
  glow(brush, at, radius * 1.7, colour, 0.9);
  for (const [share, paint] of [
    [1, colour],
    [0.6, '#ffffff'],
  ] as const) {
    const spikes = Array.from({ length: 26 }, (_, index): Corner => {
      const reach = index % 2 ? 0.26 : brush.between(0.6, 1.1);
      return around(at, (index * Math.PI) / 13, radius * share * reach);
    });
    fill(brush, spikes, paint);
  }
}

function gun(brush: Brush, { x, y }: Point): Point {
  const shape = `M${x - 8} ${y + 14}l3 -20l48 -7l1 9l-36 7l-4 12z`;
  stroke(brush, shape, brush.ramp.core, 2);
  fill(brush, shape, brush.ramp.ink);
  return { x: x + 46, y: y - 9 };
}

function blowWith(icon: string, dip: number): Painter {
  return (brush, from, to) => {
    const trail = blend(brush, [from.x, 0], [to.x, 0], ['#ffffff00', '#ffffffe0']);
    for (const lane of [-22, 0, 22]) {
      stroke(
        brush,
        `M${from.x} ${from.y + dip / 2}Q${(from.x + to.x) / 2} ${from.y + dip} ${to.x - 85} ${to.y + lane}`,
        trail,
        lane ? 4 : 12,
      );
    }
    const box = { x: to.x - 112, y: to.y - 48, width: 96, height: 96 };
    drawIcon(brush.context, icon, { ...box, x: box.x + 3, y: box.y + 3 }, brush.ramp.ink);
    drawIcon(brush.context, icon, box, '#fff6e4');
  };
}

export type Painter = (brush: Brush, from: Point, to: Point) => void;

const slash: Painter = (brush, from, to) => {
  fill(brush, `M${from.x} ${from.y - 3}l100 -44l22 -3l-16 14l-102 42zm4 -14l14 26l-5 3l-14 -26z`, '#e8f2ff');
  const sweep = (belly: number): string =>
    `M${to.x - 130} ${to.y - 105}Q${to.x + belly} ${to.y - belly} ${to.x + 95} ${to.y + 125}Q${to.x + 15} ${to.y - 15} ${to.x - 130} ${to.y - 105}`;
  fill(brush, sweep(75), '#a8d4ff70');
  fill(brush, sweep(45), '#ffffff');
};

const shot: Painter = (brush, from, to) => {
  const muzzle = gun(brush, from);
  stroke(
    brush,
    [
      [muzzle.x, muzzle.y],
      [to.x, to.y],
    ],
    blend(brush, [muzzle.x, 0], [to.x, 0], ['#ffd76a30', '#fff6d0']),
    4,
  );
  burst(brush, { x: muzzle.x + 14, y: muzzle.y - 2 }, 32, '#ffb13d');
};

const beam: Painter = (brush, from, to) => {
  const muzzle = gun(brush, from);
  for (const [width, colour] of [
    [30, '#3de0ff30'],
    [16, '#3de0ff90'],
    [6, '#ffffff'],
  ] as const) {
    stroke(
      brush,
      [
        [muzzle.x, muzzle.y],
        [to.x, to.y],
      ],
      colour,
      width,
    );
  }
  glow(brush, muzzle, 50, '#9cf0ff', 1);
};

const pull: Painter = (brush, from, to) => {
  const muzzle = gun(brush, from);
  for (const phase of [0, 2.1, 4.2]) {
    const strand = Array.from({ length: 51 }, (_, step): Corner => {
      const along = step / 50;
      const swing = Math.sin(along * 13 + phase) * (4 + along * 48);
      return [muzzle.x + (to.x - muzzle.x) * along, muzzle.y + (to.y - muzzle.y) * along + swing];
    });
    stroke(brush, strand, fade('#b36bff', 0.5), 10);
    stroke(brush, strand, '#f4e6ff', 2.5);
  }
  glow(brush, muzzle, 60, '#d2a6ff', 1);
};

/** Each paints the way from the hero's hand to where the blow falls; `colour` is that of its impact. */
export const STRIKES: Record<Strike, { paint: Painter; colour: string; isOnSelf?: boolean }> = {
  punch: { paint: blowWith('punch', -20), colour: '#ffd76a' },
  kick: { paint: blowWith('leather-boot', 90), colour: '#ffa04a' },
  slash: { paint: slash, colour: '#bfe0ff' },
  shot: { paint: shot, colour: '#ffb13d' },
  beam: { paint: beam, colour: '#5ce6ff' },
  pull: { paint: pull, colour: '#c58aff' },
  musket: { paint: musket, colour: '#ffb13d' },
  fire: { paint: fire, colour: '#ff8a2a' },
  frost: { paint: frost, colour: '#a8e8ff' },
  light: { paint: light, colour: '#fff0a8' },
  flash: { paint: flash, colour: '#fff0a8' },
  dawn: { paint: dawn, colour: '#ffd890' },
  heal: { paint: heal, colour: '#8affb0', isOnSelf: true },
  ward: { paint: ward, colour: '#ffe08a', isOnSelf: true },
  defend: { paint: defend, colour: '#9cd0ff', isOnSelf: true },
  flee: { paint: flee, colour: '#ffffff', isOnSelf: true },
};
