import { CREAM, fade } from '../../canvas/colours.ts';
import type { Point } from '../../canvas/frame.ts';
import { type Corner, fill, glow, linear, oval, type Scene, stroke } from '../../canvas/shapes.ts';
import { drawIcon } from '../../icons/icons.ts';
import { burst } from './burst.ts';
import type { StrikePainter } from './painter.ts';

function gun(scene: Scene, { x, y }: Point): Point {
  const shape = `M${x - 8} ${y + 14}l3 -20l48 -7l1 9l-36 7l-4 12z`;
  stroke(scene, shape, scene.ramp.core, 2);
  fill(scene, shape, scene.ramp.ink);
  return { x: x + 46, y: y - 9 };
}

export function blowWith(icon: string, dip: number): StrikePainter {
  return (scene, from, to) => {
    const trail = linear(scene, [from.x, 0], [to.x, 0], ['#ffffff00', '#ffffffe0']);
    for (const lane of [-22, 0, 22]) {
      stroke(
        scene,
        `M${from.x} ${from.y + dip / 2}Q${(from.x + to.x) / 2} ${from.y + dip} ${to.x - 85} ${to.y + lane}`,
        trail,
        lane ? 4 : 12,
      );
    }
    const box = { x: to.x - 112, y: to.y - 48, width: 96, height: 96 };
    drawIcon(scene.context, icon, { ...box, x: box.x + 3, y: box.y + 3 }, scene.ramp.ink);
    drawIcon(scene.context, icon, box, CREAM);
  };
}

export const slash: StrikePainter = (scene, from, to) => {
  fill(scene, `M${from.x} ${from.y - 3}l100 -44l22 -3l-16 14l-102 42zm4 -14l14 26l-5 3l-14 -26z`, '#e8f2ff');
  const sweep = (belly: number): string =>
    `M${to.x - 130} ${to.y - 105}Q${to.x + belly} ${to.y - belly} ${to.x + 95} ${to.y + 125}Q${to.x + 15} ${to.y - 15} ${to.x - 130} ${to.y - 105}`;
  fill(scene, sweep(75), '#a8d4ff70');
  fill(scene, sweep(45), '#ffffff');
};

export const shot: StrikePainter = (scene, from, to) => {
  const muzzle = gun(scene, from);
  stroke(
    scene,
    [
      [muzzle.x, muzzle.y],
      [to.x, to.y],
    ],
    linear(scene, [muzzle.x, 0], [to.x, 0], ['#ffd76a30', '#fff6d0']),
    4,
  );
  burst(scene, { x: muzzle.x + 14, y: muzzle.y - 2 }, 32, '#ffb13d');
};

export const beam: StrikePainter = (scene, from, to) => {
  const muzzle = gun(scene, from);
  for (const [width, colour] of [
    [30, '#3de0ff30'],
    [16, '#3de0ff90'],
    [6, '#ffffff'],
  ] as const) {
    stroke(
      scene,
      [
        [muzzle.x, muzzle.y],
        [to.x, to.y],
      ],
      colour,
      width,
    );
  }
  glow(scene, muzzle, 50, '#9cf0ff', 1);
};

export const pull: StrikePainter = (scene, from, to) => {
  const muzzle = gun(scene, from);
  for (const phase of [0, 2.1, 4.2]) {
    const strand = Array.from({ length: 51 }, (_, step): Corner => {
      const along = step / 50;
      const swing = Math.sin(along * 13 + phase) * (4 + along * 48);
      return [muzzle.x + (to.x - muzzle.x) * along, muzzle.y + (to.y - muzzle.y) * along + swing];
    });
    stroke(scene, strand, fade('#b36bff', 0.5), 10);
    stroke(scene, strand, '#f4e6ff', 2.5);
  }
  glow(scene, muzzle, 60, '#d2a6ff', 1);
};

export const musket: StrikePainter = (scene, from, to) => {
  const muzzle = { x: from.x + 84, y: from.y - 16 };
  const stock = `M${from.x - 62} ${from.y + 16}l-2 -15l148 -20l1 5l-100 18z`;
  stroke(scene, stock, scene.ramp.core, 2);
  fill(scene, stock, scene.ramp.ink);
  for (let puff = 0; puff < 9; puff++)
    oval(
      scene,
      muzzle.x + 12 + puff * 9,
      muzzle.y + scene.random(-20, 10),
      10 + puff * 2,
      8 + puff * 2,
      '#f0e8e040',
    );
  stroke(scene, `M${muzzle.x} ${muzzle.y}L${to.x} ${to.y}`, '#fff0c0', 3);
  glow(scene, muzzle, 60, '#ffb13d', 1);
  fill(scene, `M${muzzle.x} ${muzzle.y}l30 -16l-6 11l32 1l-30 8l8 11z`, '#fff6d0');
};
