import type { Paper } from '../../game/pictures/sprites.ts';
import { round } from '../canvas/path-data.ts';
import { block, fill, oval, type Scene, stroke } from '../canvas/shapes.ts';
import { outlined, rounded, star } from './outlined-shapes.ts';
import { GOLD, INK, RED } from './theme.ts';

const PAGE = '#fffdf4';
const LINES = 8;
const MOST_PAGES: Record<Paper, number> = { essay: 2, report: 4, thesis: 5 };

function paintBinding(scene: Scene, colour: string, depth: number, progress: number): void {
  if (progress > 0) fill(scene, star([0, -50], 44, 48 + progress * 16, 16), GOLD);
  outlined(scene, rounded(-43, -99, 84 + depth, 96 + depth / 2, 4), colour, 1.8);
  stroke(scene, 'M-43 -84h8M-43 -76h8M-43 -26h8M-43 -18h8', GOLD, 2.5);
}

function paintFace(scene: Scene, isDone: boolean): void {
  if (isDone) {
    stroke(scene, 'M-20 -67q6-9 12 0M8 -67q6-9 12 0M-9 -61q9 9 18 0', INK, 2.6);
    return;
  }
  for (const x of [-13, 13]) {
    outlined(scene, round(x, -68, 6), '#ffffff', 1.2);
    oval(scene, x - 1.5, -67, 3, 3.4, INK);
  }
  stroke(scene, 'M-23 -79l18 7M23 -79l-18 7M-10 -55l4-4l4 4l4-4l4 4l4-4', INK, 2.6);
}

/**
 * A paper 100 units tall with its foot at the origin. As `progress` goes from 0 to 1, a torn and stained
 * draft gains a heading, lines, pages, a chart and at last a seal.
 */
export function paintPaper(scene: Scene, paper: Paper, colour: string, progress: number): void {
  const pages = Math.ceil(progress * MOST_PAGES[paper]);
  if (paper === 'thesis') paintBinding(scene, colour, pages * 2, progress);
  for (let page = pages; page > 0; page--)
    outlined(scene, rounded(-34 + page * 2.2, -95 + page * 1.2, 68, 88, 1), '#e7e0cb', 0.8);
  const draft = 'M-34 -95H20L34 -80V-40l-6 6l6 6V-12l-9 5l-8-7l-10 8l-9-7l-11 7l-9-8l-12 6z';
  outlined(scene, progress > 0 ? rounded(-34, -95, 68, 88, 1) : draft, PAGE, 1.6);
  if (progress === 0) {
    stroke(scene, round(10, -30, 11), '#c8a070', 2.5);
    stroke(scene, 'M-26 -44q4-7 7 0t7 0t7 0M20 -95v15h14', '#6b7280', 1.8);
  } else {
    block(scene, -27, -90, 24 + 30 * progress, 7, colour);
    const hasChart = progress > 0.5;
    for (let line = 0; line < Math.ceil(progress * LINES); line++)
      block(scene, -27, -49 + line * 5, (hasChart && line > 2 ? 26 : 54) - (line % 3) * 4, 2.4, '#374151');
    for (let bar = 0; hasChart && bar < 3; bar++) {
      const height = (8 + bar * 7) * progress;
      block(scene, 4 + bar * 8, -11 - height, 6, height, colour);
    }
  }
  if (paper === 'report') for (let y = -88; y < -10; y += 10) stroke(scene, `M-39 ${y}h8`, colour, 3.5);
  paintFace(scene, progress === 1);
  if (progress < 1) return;
  outlined(scene, 'M-29 -18l-5 19l8-4l4 4l4-4l8 4l-5-19z', RED, 1);
  outlined(scene, star([-22, -21], 10, 13, 12), GOLD, 1);
  stroke(scene, 'M-27 -21l4 4l7-8', INK, 2.4);
  if (paper === 'thesis') outlined(scene, 'M-20 -97l-5-17l14 8l11-13l11 13l14-8l-5 17z', GOLD, 1.6);
}
