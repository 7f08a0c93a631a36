import type { Point } from '../../canvas/frame.ts';
import { around, type Corner, fill, glow, type Scene } from '../../canvas/shapes.ts';

export function burst(scene: Scene, at: Point, radius: number, colour: string): void {
  glow(scene, at, radius * 1.7, colour, 0.9);
  for (const [share, paint] of [
    [1, colour],
    [0.6, '#ffffff'],
  ] as const) {
    const spikes = Array.from({ length: 26 }, (_, index): Corner => {
      const reach = index % 2 ? 0.26 : scene.random(0.6, 1.1);
      return around(at, (index * Math.PI) / 13, radius * share * reach);
    });
    fill(scene, spikes, paint);
  }
}
