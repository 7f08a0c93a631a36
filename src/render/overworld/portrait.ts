import type { Portrait } from '../../game/pictures/vista.ts';
import { CREAM, mix } from '../canvas/colours.ts';
import { fill, isolated, linear, oval, radial, type Scene, stroke } from '../canvas/shapes.ts';
import { drawText } from '../canvas/text.ts';
import { paintFigure } from '../scenery/figures.ts';
import { paintProfile } from './profile.ts';

const CENTRE = { x: 672, y: 190 };
const [ACROSS, DOWN] = [98, 128];
const GILT = ['#fbe6a2', '#c8963c', '#f0cf7a', '#7a5220'];

function paintFrame(scene: Scene, paper: string): void {
  oval(scene, 5, 7, ACROSS + 16, DOWN + 16, '#00000070');
  oval(scene, 0, 0, ACROSS + 15, DOWN + 15, linear(scene, [-ACROSS, -DOWN], [ACROSS, DOWN], GILT));
  for (let bead = 0; bead < 56; bead++) {
    const angle = (bead * Math.PI) / 28;
    oval(scene, Math.cos(angle) * (ACROSS + 9), Math.sin(angle) * (DOWN + 9), 2.3, 2.3, '#fff3c8');
  }
  oval(scene, 0, 0, ACROSS + 3, DOWN + 3, '#4a3010');
  const tones = [mix(paper, '#ffffff', 0.5), paper, mix(paper, '#301808', 0.4)];
  oval(scene, 0, 0, ACROSS, DOWN, radial(scene, { x: -20, y: -20 }, 165, tones));
}

/** A long name takes two lines, so that it can still be read on a phone. */
function paintPlate(scene: Scene, name: string): void {
  const gap = name.length > 17 ? name.lastIndexOf(' ') : -1;
  const lines = gap > 0 ? [name.slice(0, gap), name.slice(gap + 1)] : [name];
  const [top, side] = [352 - lines.length * 12, 6 + lines.length * 24];
  const plate = `M${CENTRE.x - 112} ${top}h224l6 6v${side}l-6 6h-224l-6 -6v${-side}z`;
  fill(scene, plate, '#160e14');
  stroke(scene, plate, '#d8b060', 2);
  const style = { font: 'title', size: 24, colour: CREAM, align: 'center', maxWidth: 222 } as const;
  for (const [row, line] of lines.entries())
    drawText(scene.context, line, CENTRE.x, top + 29 + row * 25, style);
}

export function paintPortrait(scene: Scene, { name, likeness }: Portrait): void {
  const { context } = scene;
  const { paper = '#ecd7a8', profiles = [], emblem } = likeness;
  isolated(scene, () => {
    context.translate(CENTRE.x, CENTRE.y);
    paintFrame(scene, paper);
    context.beginPath();
    context.ellipse(0, 0, ACROSS, DOWN, 0, 0, Math.PI * 2);
    context.clip();
    if (emblem) paintFigure(scene, { at: [0, 82], size: 165, ...emblem });
    for (const [index, profile] of profiles.entries()) {
      isolated(scene, () => {
        if (profiles.length > 1) context.transform(0.82, 0, 0, 0.82, index * 66 - 34, 2 + index * 24);
        else context.transform(1.08, 0, 0, 1.08, 0, 8);
        paintProfile(scene, profile, paper);
      });
    }
  });
  paintPlate(scene, name);
}
