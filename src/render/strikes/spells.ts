import { around, blend, fill, flames, glow, radiate } from '../brush.ts';
import type { Painter } from './painter.ts';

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
