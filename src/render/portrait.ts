import type { Portrait } from '../game/kernel/picture.ts';
import { type Brush, blend, fill, isolated, oval, radiate, stroke } from './brush.ts';
import { CREAM, mix } from './colours.ts';
import { paintFigure } from './figures.ts';
import { drawText } from './lettering.ts';
import { paintProfile } from './profile.ts';

const CENTRE = { x: 672, y: 190 };
const [ACROSS, DOWN] = [98, 128];
const GILT = ['#fbe6a2', '#c8963c', '#f0cf7a', '#7a5220'];

function paintFrame(brush: Brush, paper: string): void {
  oval(brush, 5, 7, ACROSS + 16, DOWN + 16, '#00000070');
  oval(brush, 0, 0, ACROSS + 15, DOWN + 15, blend(brush, [-ACROSS, -DOWN], [ACROSS, DOWN], GILT));
  for (let bead = 0; bead < 56; bead++) {
    const angle = (bead * Math.PI) / 28;
    oval(brush, Math.cos(angle) * (ACROSS + 9), Math.sin(angle) * (DOWN + 9), 2.3, 2.3, '#fff3c8');
  }
  oval(brush, 0, 0, ACROSS + 3, DOWN + 3, '#4a3010');
  const tones = [mix(paper, '#ffffff', 0.5), paper, mix(paper, '#301808', 0.4)];
  oval(brush, 0, 0, ACROSS, DOWN, radiate(brush, { x: -20, y: -20 }, 165, tones));
}

/** A long name takes two lines, so that it can still be read on a phone. */
function paintPlate(brush: Brush, name: string): void {
  const gap = name.length > 17 ? name.lastIndexOf(' ') : -1;
  const lines = gap > 0 ? [name.slice(0, gap), name.slice(gap + 1)] : [name];
  const [top, side] = [352 - lines.length * 12, 6 + lines.length * 24];
  const plate = `M${CENTRE.x - 112} ${top}h224l6 6v${side}l-6 6h-224l-6 -6v${-side}z`;
  fill(brush, plate, '#160e14');
  stroke(brush, plate, '#d8b060', 2);
  const style = { font: 'title', size: 24, colour: CREAM, align: 'center', maxWidth: 222 } as const;
  for (const [row, line] of lines.entries())
    drawText(brush.context, line, CENTRE.x, top + 29 + row * 25, style);
}

export function paintPortrait(brush: Brush, { name, likeness }: Portrait): void {
  const { context } = brush;
  const { paper = '#ecd7a8', profiles = [], emblem } = likeness;
  isolated(brush, () => {
    context.translate(CENTRE.x, CENTRE.y);
    paintFrame(brush, paper);
    context.beginPath();
    context.ellipse(0, 0, ACROSS, DOWN, 0, 0, Math.PI * 2);
    context.clip();
    if (emblem) paintFigure(brush, { at: [0, 82], size: 165, ...emblem });
    for (const [index, profile] of profiles.entries()) {
      isolated(brush, () => {
        if (profiles.length > 1) context.transform(0.82, 0, 0, 0.82, index * 66 - 34, 2 + index * 24);
        else context.transform(1.08, 0, 0, 1.08, 0, 8);
        paintProfile(brush, profile, paper);
      });
    }
  });
  paintPlate(brush, name);
}
