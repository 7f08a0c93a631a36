import { fill, glow, radial, stroke } from '../../canvas/shapes.ts';
import type { StrikePainter } from './painter.ts';

export const heal: StrikePainter = (scene, _from, hero) => {
  glow(scene, hero, 150, '#5cf090', 0.9);
  for (let spark = 0; spark < 14; spark++) {
    const [x, y] = [hero.x + scene.random(-85, 85), hero.y + scene.random(-85, 70)];
    fill(scene, `M${x} ${y - 12}q1 11 12 12q-11 1 -12 12q-1 -11 -12 -12q11 -1 12 -12`, '#e4ffe8');
  }
};

export const ward: StrikePainter = (scene, _from, hero) => {
  const dome = `M${hero.x - 112} 386a122 122 0 1 1 212 0`;
  fill(scene, dome, radial(scene, { ...hero, y: 325 }, 130, ['#ffe08a00', '#ffe08a10', '#ffe08a90']));
  stroke(scene, dome, '#ffe08a60', 12);
  stroke(scene, dome, '#fff6d8', 3);
};

export const defend: StrikePainter = (scene, hand) => {
  glow(scene, hand, 110, '#9cd0ff', 0.8);
  for (const [gap, paint] of [
    [0, '#e8f4ff'],
    [24, '#9cd0ff90'],
  ] as const)
    fill(scene, `M${hand.x + gap} 195q84 92 0 186q48 -94 0 -186`, paint);
};

export const flee: StrikePainter = (scene, _from, hero) => {
  for (let y = -50; y <= 70; y += 24)
    stroke(scene, `M${hero.x + 55} ${hero.y + y}h${scene.random(50, 130)}`, '#ffffff90', 3);
};
