import type { Actor } from '../../../game/arcade/state.ts';
import { type Point, TILE } from '../../../game/arcade/units.ts';
import { fade, mix } from '../../../render/canvas/colours.ts';
import { round } from '../../../render/canvas/path-data.ts';
import { fill, linear, oval } from '../../../render/canvas/shapes.ts';
import { outlined, star } from '../../../render/platformer/outlined-shapes.ts';
import { GOLD, INK, RED, type ThemedScene, WHITE } from '../../../render/platformer/theme.ts';
import { type Moment, tremble } from './moment.ts';
import { haloStamp, spriteOf, spriteStamp, warningStamp } from './sprites.ts';
import { centred, type Stamp, type View } from './view.ts';

const ORANGE = '#fb923c';
const HOT = '#fff7c2';
const FLAME_FRAMES = 4;

/** Warning tape round an area that is about to hurt. `y` is its bottom edge. */
export function drawMark(view: View, moment: Moment, { x, y }: Point, width: number, height: number): void {
  const [left, top, edge] = [x - width / 2, y - height, 0.07];
  view.fill(left, top, width, height, fade(RED, 0.26 + tremble(moment, 2.5) * 0.08));
  const tape = (across: number, down: number, wide: number, tall: number): void => {
    if (!view.shows(across, down, 1)) return;
    view.fill(across - 0.02, down - 0.02, wide + 0.04, tall + 0.04, INK);
    view.fill(across, down, wide, tall, '#ffe14a');
  };
  for (let along = 0.1; along < width - 0.2; along += 0.5)
    for (const down of [top, y - edge]) tape(left + along, down, 0.3, edge);
  for (let along = 0.1; along < height - 0.2; along += 0.5)
    for (const across of [left, left + width - edge]) tape(across, top + along, edge, 0.3);
}

function paintFlame(scene: ThemedScene): void {
  for (const [layer, colour] of [RED, ORANGE, GOLD, HOT].entries()) {
    const [half, tall] = [22 - layer * 5, 205 - layer * 32];
    const side = (sign: number): string[] =>
      [0.1, 0.25, 0.4, 0.55, 0.7, 0.85].flatMap((up) => {
        const reach = half * (1 - up ** 3) * scene.random(0.9, 1.15);
        return [`${sign * reach * 0.75} ${-tall * (up - 0.03)}`, `${sign * reach} ${-tall * (up + 0.07)}`];
      });
    const shape = `M${-half * 0.6} 0L${[...side(-1), `0 ${-tall}`, ...side(1).reverse()].join('L')}L${half * 0.6} 0z`;
    if (layer === 0) outlined(scene, shape, colour, 1.2);
    else fill(scene, shape, colour);
  }
}

export function drawStrike(view: View, moment: Moment, actor: Actor, at: Point): void {
  if (actor.mode === 'idle') return;
  const [width, height] = [actor.width / TILE, actor.height / TILE];
  const flame = (): Stamp =>
    view.stamp(
      `flame ${Math.floor(moment.reducedMotion ? 0 : moment.seconds * 12) % FLAME_FRAMES}`,
      { x: -30, y: -212, width: 60, height: 214 },
      paintFlame,
    );
  if (actor.mode === 'windUp') {
    drawMark(view, moment, at, width, height);
    if (height > width) view.pose(flame(), at.x, at.y, { wide: 0.6, tall: 0.14 });
    const x = height > width ? at.x : moment.state.hero.x / TILE + 1;
    view.put(warningStamp(view), x, at.y - Math.min(1.5, height / 2));
  } else if (height > width) view.pose(flame(), at.x, at.y, { wide: width * 1.25, tall: height / 4 });
  else
    for (const [layer, colour] of [RED, ORANGE, HOT].entries()) {
      const thickness = height * (1 - layer * 0.3 + tremble(moment, 9, layer) * 0.05);
      view.fill(at.x - width / 2, at.y - (height + thickness) / 2, width, thickness, colour);
    }
}

export function drawBlast(view: View, moment: Moment, actor: Actor, { x, y }: Point): void {
  const blast = view.stamp('blast', centred(118), (scene) => {
    outlined(scene, star([0, 0], 84, 114, 14), RED);
    fill(scene, star([0, 0], 62, 92, 11), ORANGE);
    fill(scene, star([0, 0], 38, 64, 9), GOLD);
    oval(scene, 0, 0, 28, 28, HOT);
  });
  const size = (actor.width / TILE / 4) * (1 + tremble(moment, 6) * 0.05);
  view.pose(blast, x, y - actor.height / TILE / 2, {
    wide: size,
    tall: size,
    turn: actor.id,
    opacity: Math.min(1, 0.3 + actor.timer / 8),
  });
}

export function drawShot(view: View, _: Moment, actor: Actor, { x, y }: Point): void {
  const shot = view.stamp('shot', centred(40), (scene) => {
    const { shot: colour } = scene.theme;
    fill(scene, 'M0 -7L-38 0L0 7z', linear(scene, [-38, 0], [0, 0], [fade(colour, 0), colour]));
    outlined(scene, round(0, 0, 7), colour, 1.6);
    oval(scene, 2, -2, 2.5, 2.5, WHITE);
  });
  view.pose(shot, x, y - actor.height / TILE / 2, { wide: actor.vx < 0 ? -1 : 1 });
}

/** Whatever an enemy throws glows red, whichever sprite it has. */
export function drawBolt(view: View, moment: Moment, actor: Actor, at: Point): void {
  const [x, y] = [at.x, at.y - actor.height / TILE / 2];
  if (actor.mode === 'windUp') {
    view.fill(x - 0.2, y, 0.4, 7, fade(RED, 0.2));
    view.put(warningStamp(view), x, Math.max(y, view.top + 0.6));
    return;
  }
  view.put(haloStamp(view, RED, 34), x, y);
  if (spriteOf(view.theme, 'bolt')) {
    const turn = moment.seconds * 7;
    view.pose(spriteStamp(view, 'bolt', 30), x - Math.sin(turn) * 0.3, y + Math.cos(turn) * 0.3, { turn });
    return;
  }
  const bolt = view.stamp('bolt', centred(20), (scene) => {
    outlined(scene, star([0, 0], 10, 16, 8), RED, 1.6);
    oval(scene, 0, 0, 6, 6, HOT);
  });
  view.pose(bolt, x, y, { turn: moment.seconds * 7 });
}

export function drawWave(view: View, moment: Moment, actor: Actor, { x, y }: Point): void {
  const crest = view.stamp('wave', centred(56), (scene) => {
    fill(scene, 'M-54 0L0 -36V0z', linear(scene, [-54, 0], [0, 0], [fade(RED, 0), RED]));
    outlined(scene, 'M-22 -1Q-8 -16 -12 -44Q26 -34 22 -1z', RED, 1.8);
    fill(scene, 'M-8 -1Q2 -14 0 -30Q17 -20 15 -1z', mix(ORANGE, HOT, 0.6));
  });
  const tall = (actor.height / TILE / 0.8) * (1 + tremble(moment, 7) * 0.06);
  view.pose(crest, x, y, { wide: actor.vx < 0 ? -1 : 1, tall });
}
