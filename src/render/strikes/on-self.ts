import { fill, glow, radiate, stroke } from '../brush.ts';
import type { Painter } from './painter.ts';

export const heal: Painter = (brush, _from, hero) => {
  glow(brush, hero, 150, '#5cf090', 0.9);
  for (let spark = 0; spark < 14; spark++) {
    const [x, y] = [hero.x + brush.between(-85, 85), hero.y + brush.between(-85, 70)];
    fill(brush, `M${x} ${y - 12}q1 11 12 12q-11 1 -12 12q-1 -11 -12 -12q11 -1 12 -12`, '#e4ffe8');
  }
};

export const ward: Painter = (brush, _from, hero) => {
  const dome = `M${hero.x - 112} 386a122 122 0 1 1 212 0`;
  fill(brush, dome, radiate(brush, { ...hero, y: 325 }, 130, ['#ffe08a00', '#ffe08a10', '#ffe08a90']));
  stroke(brush, dome, '#ffe08a60', 12);
  stroke(brush, dome, '#fff6d8', 3);
};

export const defend: Painter = (brush, hand) => {
  glow(brush, hand, 110, '#9cd0ff', 0.8);
  for (const [gap, paint] of [
    [0, '#e8f4ff'],
    [24, '#9cd0ff90'],
  ] as const)
    fill(brush, `M${hand.x + gap} 195q84 92 0 186q48 -94 0 -186`, paint);
};

export const flee: Painter = (brush, _from, hero) => {
  for (let y = -50; y <= 70; y += 24)
    stroke(brush, `M${hero.x + 55} ${hero.y + y}h${brush.between(50, 130)}`, '#ffffff90', 3);
};
