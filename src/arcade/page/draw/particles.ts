import { round } from '../../../render/canvas/path-data.ts';
import { block, fill, seededRandom, stroke } from '../../../render/canvas/shapes.ts';
import { outlined, star } from '../../../render/platformer/outlined-shapes.ts';
import type { ThemedScene } from '../../../render/platformer/theme.ts';
import { centred, type Stamp, type View } from './view.ts';

interface Look {
  paint: (scene: ThemedScene, colour: string) => void;
  /** In tiles a second squared. */
  gravity: number;
  seconds: number;
  grows?: boolean;
}

export type Shape = 'puff' | 'drop' | 'spark' | 'scrap' | 'bubble' | 'ring';

const LOOKS: Record<Shape, Look> = {
  puff: { paint: (scene, colour) => fill(scene, round(0, 0, 9), colour), gravity: -2, seconds: 0.4 },
  drop: { paint: (scene, colour) => fill(scene, round(0, 0, 4.5), colour), gravity: 22, seconds: 0.55 },
  spark: {
    paint: (scene, colour) => outlined(scene, star([0, 0], 3.5, 10, 4), colour, 0.7),
    gravity: 4,
    seconds: 0.5,
  },
  scrap: { paint: (scene, colour) => block(scene, -7, -4, 14, 8, colour), gravity: 9, seconds: 1.1 },
  bubble: { paint: (scene, colour) => stroke(scene, round(0, 0, 5), colour, 1.6), gravity: -3, seconds: 0.7 },
  ring: {
    paint: (scene, colour) => stroke(scene, round(0, 0, 42), colour, 5),
    gravity: 0,
    seconds: 0.3,
    grows: true,
  },
};

interface Particle {
  shape: Shape;
  colour: string;
  x: number;
  y: number;
  across: number;
  down: number;
  born: number;
}

const MOST = 90;

export function particleStamp(view: View, shape: Shape, colour: string): Stamp {
  const { grows, paint } = LOOKS[shape];
  return view.stamp(shape + colour, centred(grows ? 46 : 12), (scene) => paint(scene, colour));
}

/** Each particle's place follows from its age, so that they move alike at any frame rate. */
export class Particles {
  private alive: Particle[] = [];
  private readonly random = seededRandom('particles');

  /** Throws `count` of them outward at up to `speed` tiles a second, and upward by `lift`. */
  burst(
    born: number,
    shape: Shape,
    colour: string,
    x: number,
    y: number,
    count = 1,
    speed = 0,
    lift = 0,
  ): void {
    for (let index = 0; index < count; index++) {
      const angle = ((index + this.random(0, 1)) / count) * Math.PI * 2;
      const pace = speed * this.random(0.5, 1);
      const down = lift ? -lift * this.random(0.3, 1) : Math.sin(angle) * pace;
      this.alive.push({ shape, colour, x, y, across: Math.cos(angle) * pace, down, born });
    }
    this.alive = this.alive.filter((it) => born - it.born < LOOKS[it.shape].seconds).slice(-MOST);
  }

  clear(): void {
    this.alive = [];
  }

  draw(view: View, seconds: number): void {
    for (const { shape, colour, x, y, across, down, born } of this.alive) {
      const look = LOOKS[shape];
      const age = Math.max(0, seconds - born);
      const spent = age / look.seconds;
      if (spent >= 1 || !view.shows(x, y)) continue;
      const stamp = particleStamp(view, shape, colour);
      const size = look.grows ? 0.3 + 0.7 * Math.sqrt(spent) : 1 - spent * spent;
      const travel = age * (1 - spent * 0.4);
      view.pose(stamp, x + across * travel, y + down * travel + (look.gravity * age * age) / 2, {
        wide: size,
        tall: size,
        turn: age * across * 2,
        opacity: look.grows ? 1 - spent : 1,
      });
    }
  }
}
