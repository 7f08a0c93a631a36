import { around, blend, fill, flames, glow, oval, radiate, stroke } from './brush.ts';
import type { Painter } from './strikes.ts';

export const musket: Painter = (brush, from, to) => {
  const muzzle = { x: from.x + 84, y: from.y - 16 };
  const stock = `M${from.x - 62} ${from.y + 16}l-2 -15l148 -20l1 5l-100 18z`;
  stroke(brush, stock, brush.ramp.core, 2);
  fill(brush, stock, brush.ramp.ink);
  for (let puff = 0; puff < 9; puff++)
    oval(
      brush,
      muzzle.x + 12 + puff * 9,
      muzzle.y + brush.between(-20, 10),
      10 + puff * 2,
      8 + puff * 2,
      '#f0e8e040',
    );
  stroke(brush, `M${muzzle.x} ${muzzle.y}L${to.x} ${to.y}`, '#fff0c0', 3);
  glow(brush, muzzle, 60, '#ffb13d', 1);
  fill(brush, `M${muzzle.x} ${muzzle.y}l30 -16l-6 11l32 1l-30 8l8 11z`, '#fff6d0');
};

export const fire: Painter = (brush, from, to) => {
  glow(brush, to, 190, '#ff6a1a', 0.9);
  const tail = blend(brush, [from.x, 0], [to.x, 0], ['#ffe9a0', '#ff8a2a', '#e0401090']);
  fill(
    brush,
    `M${from.x} ${from.y}Q400 ${to.y - 20} ${to.x} ${to.y - 40}v80Q400 ${to.y + 10} ${from.x} ${from.y}`,
    tail,
  );
  flames(brush, { x: to.x, y: to.y + 105 }, 85, 170, ['#d8380cc0', '#ff8a2ad0', '#ffe9a0']);
};

export const frost: Painter = (brush, from, to) => {
  const { between } = brush;
  glow(brush, to, 180, '#7fd8ff', 0.8);
  for (let dart = 0; dart < 14; dart++) {
    const x = between(from.x, to.x - 50);
    fill(brush, `M${x} ${from.y - 10 + between(-0.2, 0.2) * (x - from.x)}l26 -7l20 4l-20 6z`, '#e4f8ff');
  }
  for (let x = -100; x <= 100; x += 22)
    fill(
      brush,
      `M${to.x + x - 14} 368l${14 + x / 4} ${-between(50, 130)}L${to.x + x + 14} 368`,
      x % 4 ? '#c8f0ffd0' : '#6fc0f0d0',
    );
};

export const light: Painter = (brush, from, to) => {
  const paint = radiate(brush, from, 520, ['#fffbe0', '#ffe89070', '#ffe89000']);
  const aim = Math.atan2(to.y - from.y, to.x - from.x);
  for (let ray = -4; ray <= 4; ray++)
    fill(
      brush,
      [
        [from.x, from.y],
        around(from, aim + ray * 0.11 - 0.035, 560),
        around(from, aim + ray * 0.11 + 0.035, 560),
      ],
      paint,
    );
  glow(brush, from, 100, '#fff6c8', 1);
};

export const flash: Painter = (brush, from, to) => {
  glow(brush, from, 70, '#fff6c8', 1);
  for (let star = 0; star < 7; star++) {
    const [x, y] = around({ x: to.x, y: to.y - 80 }, star * 0.9, brush.between(50, 110));
    glow(brush, { x, y }, 50, '#fff0a8', 0.9);
    fill(brush, `M${x} ${y - 28}q2 26 28 28q-26 2 -28 28q-2 -26 -28 -28q26 -2 28 -28`, '#ffffff');
  }
};

export const dawn: Painter = (brush) => {
  const sun = { x: 370, y: 330 };
  const paint = radiate(brush, sun, 480, ['#fff6d0', '#ffc06070', '#ffc06000']);
  for (let angle = Math.PI; angle < 6.2; angle += 0.27)
    fill(brush, [[sun.x, sun.y], around(sun, angle, 520), around(sun, angle + 0.12, 520)], paint);
  glow(brush, sun, 220, '#ffd890', 1);
  fill(brush, `M${sun.x - 62} ${sun.y}a62 62 0 0 1 124 0`, '#fffdf0');
};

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
