import { around, type Brush, type Corner, fill, glow } from '../brush.ts';
import type { Point } from '../frame.ts';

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
