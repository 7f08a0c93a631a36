import { around, fill, flames, glow, linear, radial } from '../../canvas/shapes.ts';
import type { StrikePainter } from './painter.ts';

export const fire: StrikePainter = (scene, from, to) => {
  glow(scene, to, 190, '#ff6a1a', 0.9);
  const tail = linear(scene, [from.x, 0], [to.x, 0], ['#ffe9a0', '#ff8a2a', '#e0401090']);
  fill(
    scene,
    `M${from.x} ${from.y}Q400 ${to.y - 20} ${to.x} ${to.y - 40}v80Q400 ${to.y + 10} ${from.x} ${from.y}`,
    tail,
  );
  flames(scene, { x: to.x, y: to.y + 105 }, 85, 170, ['#d8380cc0', '#ff8a2ad0', '#ffe9a0']);
};

export const frost: StrikePainter = (scene, from, to) => {
  const { random } = scene;
  glow(scene, to, 180, '#7fd8ff', 0.8);
  for (let dart = 0; dart < 14; dart++) {
    const x = random(from.x, to.x - 50);
    fill(scene, `M${x} ${from.y - 10 + random(-0.2, 0.2) * (x - from.x)}l26 -7l20 4l-20 6z`, '#e4f8ff');
  }
  for (let x = -100; x <= 100; x += 22)
    fill(
      scene,
      `M${to.x + x - 14} 368l${14 + x / 4} ${-random(50, 130)}L${to.x + x + 14} 368`,
      x % 4 ? '#c8f0ffd0' : '#6fc0f0d0',
    );
};

export const light: StrikePainter = (scene, from, to) => {
  const paint = radial(scene, from, 520, ['#fffbe0', '#ffe89070', '#ffe89000']);
  const aim = Math.atan2(to.y - from.y, to.x - from.x);
  for (let ray = -4; ray <= 4; ray++)
    fill(
      scene,
      [
        [from.x, from.y],
        around(from, aim + ray * 0.11 - 0.035, 560),
        around(from, aim + ray * 0.11 + 0.035, 560),
      ],
      paint,
    );
  glow(scene, from, 100, '#fff6c8', 1);
};

export const flash: StrikePainter = (scene, from, to) => {
  glow(scene, from, 70, '#fff6c8', 1);
  for (let star = 0; star < 7; star++) {
    const [x, y] = around({ x: to.x, y: to.y - 80 }, star * 0.9, scene.random(50, 110));
    glow(scene, { x, y }, 50, '#fff0a8', 0.9);
    fill(scene, `M${x} ${y - 28}q2 26 28 28q-26 2 -28 28q-2 -26 -28 -28q26 -2 28 -28`, '#ffffff');
  }
};

export const dawn: StrikePainter = (scene) => {
  const sun = { x: 370, y: 330 };
  const paint = radial(scene, sun, 480, ['#fff6d0', '#ffc06070', '#ffc06000']);
  for (let angle = Math.PI; angle < 6.2; angle += 0.27)
    fill(scene, [[sun.x, sun.y], around(sun, angle, 520), around(sun, angle + 0.12, 520)], paint);
  glow(scene, sun, 220, '#ffd890', 1);
  fill(scene, `M${sun.x - 62} ${sun.y}a62 62 0 0 1 124 0`, '#fffdf0');
};
