import type { Corner } from './shapes.ts';

function cornersOf(numbers: number[]): Corner[] {
  return numbers.flatMap((x, index): Corner[] => (index % 2 ? [] : [[x, numbers[index + 1] ?? 0]]));
}

/** A polygon from x, y pairs. It always runs clockwise, so that overlapping parts add up. */
export function solid(...numbers: number[]): string {
  const corners = cornersOf(numbers);
  const area = corners.reduce((sum, [x, y], index) => {
    const [nextX, nextY] = corners[(index + 1) % corners.length] as Corner;
    return sum + x * nextY - nextX * y;
  }, 0);
  return `M${(area < 0 ? corners.reverse() : corners).join('L')}z`;
}

export function box(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

function circle(x: number, y: number, radius: number, sweep: 0 | 1): string {
  const half = `a${radius} ${radius} 0 1 ${sweep}`;
  return `M${x - radius} ${y}${half} ${radius * 2} 0${half} ${-radius * 2} 0z`;
}

export function round(x: number, y: number, radius: number): string {
  return circle(x, y, radius, 1);
}

/** A thick line through x, y pairs, with rounded joints. */
export function limb(width: number, ...numbers: number[]): string {
  const corners = cornersOf(numbers);
  return corners
    .map(([x, y], index) => {
      const next = corners[index + 1];
      if (!next) return round(x, y, width / 2);
      const angle = Math.atan2(next[1] - y, next[0] - x);
      const [dx, dy] = [(Math.sin(angle) * width) / 2, (-Math.cos(angle) * width) / 2];
      return (
        round(x, y, width / 2) +
        solid(x + dx, y + dy, next[0] + dx, next[1] + dy, next[0] - dx, next[1] - dy, x - dx, y - dy)
      );
    })
    .join('');
}

// Holes run anticlockwise, and show only where one solid lies beneath.

export function hole(x: number, y: number, radius: number): string {
  return circle(x, y, radius, 0);
}

export function slot(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}v${height}h${width}v${-height}z`;
}

export function panes(xs: number[], y: number, width: number, height: number): string {
  return xs.map((x) => slot(x, y, width, height)).join('');
}
