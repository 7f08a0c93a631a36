import type { Figure, Scenery } from '../../game/pictures/schema.ts';
import { fade, mix } from '../canvas/colours.ts';
import { WIDTH } from '../canvas/frame.ts';
import { around, block, glow, isolated, linear, oval, type Scene, stroke } from '../canvas/shapes.ts';
import { iconNamed, loopsOf } from '../icons/icons.ts';

export type PlacedFigure = Figure & Required<Pick<Figure, 'at' | 'size'>>;

/** A figure whose base is above this is not standing on the floor. */
const FLOOR = 290;

function enterIconSpace({ context }: Scene, figure: PlacedFigure, scale: number): void {
  const { bounds } = iconNamed(figure.icon);
  context.translate(...figure.at);
  if (figure.flat) context.scale(1, 0.3);
  context.rotate(((figure.tilt ?? 0) * Math.PI) / 180);
  context.scale(figure.flip ? -scale : scale, scale);
  context.translate(-bounds.x - bounds.width / 2, -bounds.y - bounds.height);
}

/** From its top to its base. */
function tonesOf({ ramp }: Scene, { look, colour }: Figure): string[] {
  if (look === 'ghost')
    return [fade(colour ?? ramp.core, 0.95), fade(colour ?? ramp.core, 0.85), fade(ramp.light, 0.45)];
  if (look === 'lit')
    return [
      mix(colour ?? ramp.core, '#ffffff', 0.3),
      colour ?? ramp.light,
      mix(colour ?? ramp.light, ramp.shadow, 0.45),
    ];
  if (look === 'far') return [mix(ramp.shadow, ramp.mid, 0.3), ramp.shadow];
  return [colour ?? mix(ramp.ink, ramp.shadow, 0.7), ramp.ink];
}

export function paintFigure(scene: Scene, figure: PlacedFigure, isReflected = false): void {
  const { context, ramp, light } = scene;
  const { path, bounds } = iconNamed(figure.icon);
  const { look = 'dark', inner } = figure;
  const [x, y] = figure.at;
  const scale = figure.size / Math.max(bounds.width, bounds.height);
  const [width, height] = [bounds.width * scale, bounds.height * scale];
  const inIconSpace = (shift: [number, number], job: () => void): void =>
    isolated(scene, () => {
      context.translate(...shift);
      enterIconSpace(scene, figure, scale);
      job();
    });

  if (figure.hung) {
    const [hookX, hookY] = around({ x, y }, (((figure.tilt ?? 0) - 90) * Math.PI) / 180, height - 6);
    stroke(scene, `M${hookX} 0V${hookY}`, ramp.ink, 4);
  }
  if (figure.stalk) stroke(scene, `M${x} ${y - height / 2}Q${x + 24} ${y + 40} ${x + 6} 375`, ramp.ink, 9);
  if (look === 'lit' && !figure.flat)
    glow(scene, { x, y: y - height / 2 }, figure.size * 0.85, figure.colour ?? ramp.light, 0.45);
  if (y > FLOOR && look !== 'ghost' && !figure.flat) {
    if (!isReflected) oval(scene, x, y - 1, width * 0.56, 3 + width / 28, fade(ramp.ink, 0.55));
    isolated(scene, () => {
      context.transform(1, 0, 0, isReflected ? -0.55 : -0.3, 0, y * (isReflected ? 1.55 : 1.3));
      enterIconSpace(scene, figure, scale);
      context.fillStyle = fade(ramp.ink, 0.33);
      context.fill(path);
    });
  }
  if (look === 'dark' || look === 'lit') {
    inIconSpace([light.x > x ? 1.8 : -1.8, -1.5], () => {
      context.fillStyle = look === 'lit' ? ramp.ink : mix(ramp.light, ramp.core, 0.5);
      context.fill(path);
    });
  }
  inIconSpace([0, 0], () => {
    // Something pale would be lost against the light without an edge.
    if (look === 'ghost' || look === 'lit') {
      context.strokeStyle = fade(ramp.shadow, 0.75);
      context.lineWidth = 3.5 / scale;
      context.lineJoin = 'round';
      context.stroke(path);
    }
    if (inner) {
      context.fillStyle = inner;
      for (const loop of loopsOf(figure.icon)) context.fill(loop);
    }
    context.fillStyle = linear(scene, [0, bounds.y], [0, bounds.y + bounds.height], tonesOf(scene, figure));
    context.fill(path);
    for (const [across, down] of figure.eyes ?? []) {
      const eye = { x: bounds.x + bounds.width * across, y: bounds.y + bounds.height * down };
      glow(scene, eye, 26 / scale, inner ?? ramp.light, 1);
      oval(scene, eye.x, eye.y, 4.5 / scale, 3 / scale, '#ffffff');
    }
  });
}

/** One icon many times over, in the distance. It leaves the middle clear for the way forward. */
export function paintCrowd(scene: Scene, { icon, on }: NonNullable<Scenery['crowd']>): void {
  const { random, ramp } = scene;
  for (const row of [0, 1]) {
    for (let x = 150 + row * 28; x < WIDTH - 130; x += random(52, 72)) {
      if (Math.abs(x - 400) < 62) continue;
      const y = {
        floor: 282 + row * 20,
        air: 140 + row * 72 + random(-16, 16),
        stalks: random(115, 165) + row * 62,
      }[on];
      const size = { floor: 58 + row * 20, air: 42, stalks: 78 - row * 14 }[on] * random(0.85, 1.15);
      if (on === 'stalks') block(scene, x - 2, y - size / 3, 4, 292 - y + size / 3, ramp.shadow);
      paintFigure(scene, {
        icon,
        at: [x, y],
        size,
        look: 'far',
        flip: random(0, 1) < 0.5,
        tilt: random(-8, 8),
      });
    }
  }
}
