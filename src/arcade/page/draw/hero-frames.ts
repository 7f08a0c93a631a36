import type { Doll } from '../../../game/pictures/sprites.ts';
import { mix } from '../../../render/canvas/colours.ts';
import { round } from '../../../render/canvas/path-data.ts';
import { around, type Corner, isolated, type Scene, stroke } from '../../../render/canvas/shapes.ts';
import { EDGE, paintHead, SKIN } from '../../../render/platformer/characters.ts';
import { outlined, placed, rounded } from '../../../render/platformer/outlined-shapes.ts';
import { paintSprite } from '../../../render/platformer/sprites.ts';
import { INK, WHITE } from '../../../render/platformer/theme.ts';
import type { Stamp, View } from './view.ts';

export const FRAMES = { stand: 2, run: 8, jump: 1, fall: 1, climb: 4, swim: 6 };
export type Motion = keyof typeof FRAMES;

/** Angles are from straight down, and forward is positive. Each pair is the far limb, then the near one. */
interface Limbs {
  legs: [number, number];
  knees: [number, number];
  arms: [number, number];
  lean: number;
  lift: number;
}

const SIZE = 62;
const BOX = { x: -42, y: -74, width: 84, height: 82 };
const TROUSERS = '#27408b';

const LIMBS: Record<Motion, (swing: number, rise: number) => Limbs> = {
  stand: (_, rise) => ({ legs: [0.2, -0.2], knees: [0.2, -0.2], arms: [0.5, -0.3], lean: 0, lift: rise - 1 }),
  run: (swing, rise) => ({
    legs: [swing + 0.2, 0.2 - swing],
    knees: [0.6 + rise * 0.6, 0.6 - rise * 0.6],
    arms: [-swing * 1.2, swing * 1.2],
    lean: 0.13,
    lift: Math.abs(swing) * 3,
  }),
  jump: () => ({ legs: [1.3, -0.4], knees: [1.4, 0.4], arms: [2.2, -1], lean: 0.05, lift: 2 }),
  fall: () => ({ legs: [0.6, -0.4], knees: [0.3, 0.6], arms: [1.9, -2], lean: -0.05, lift: 0 }),
  climb: (swing) => ({
    legs: [0.8 + swing * 0.6, 0.8 - swing * 0.6],
    knees: [1 + swing * 0.6, 1 - swing * 0.6],
    arms: [1.9 - swing * 0.4, 1.6 + swing * 0.5],
    lean: 0,
    lift: 0,
  }),
  swim: (swing, rise) => ({
    legs: [swing * 0.5 - 0.4, -swing * 0.5 - 0.4],
    knees: [0.3, 0.3],
    arms: [1.4 + rise * 0.6, 0.6 - rise * 1.1],
    lean: 0.6,
    lift: 4,
  }),
};

function toward([x, y]: Corner, angle: number, length: number): Corner {
  return around({ x, y }, Math.PI / 2 - angle, length);
}

function paintLimb(scene: Scene, joints: Corner[], colour: string, width: number): void {
  stroke(scene, joints, INK, width + EDGE * 2);
  stroke(scene, joints, colour, width);
}

function paintLeg(scene: Scene, hip: Corner, angle: number, bend: number, colour: string): void {
  const knee = toward(hip, angle, 10);
  const ankle = toward(knee, angle - bend, 9);
  paintLimb(scene, [hip, knee, ankle], colour, 9);
  placed(scene, ankle, 1, () => {
    scene.context.rotate((bend - angle) * 0.7);
    outlined(scene, rounded(-6, -3, 18, 8, 4), WHITE, EDGE);
  });
}

function paintArm(scene: Scene, shoulder: Corner, angle: number, colour: string): void {
  const elbow = toward(shoulder, angle, 9);
  const hand = toward(elbow, angle + 0.5, 9);
  paintLimb(scene, [shoulder, elbow, hand], colour, 7);
  outlined(scene, round(...hand, 5), SKIN, EDGE);
}

/** The chat pictures' figure, with joints. */
function paintDoll(scene: Scene, doll: Doll, colour: string, limbs: Limbs, isFiring: boolean): void {
  const { legs, knees, arms, lean, lift } = limbs;
  scene.context.translate(0, -24 - lift);
  scene.context.rotate(lean);
  scene.context.translate(0, 24);
  paintArm(scene, [8, -38], arms[0], mix(colour, INK, 0.25));
  paintLeg(scene, [4, -24], legs[0], knees[0], mix(TROUSERS, INK, 0.3));
  paintLeg(scene, [-5, -24], legs[1], knees[1], TROUSERS);
  if (doll === 'student') outlined(scene, rounded(-28, -47, 20, 26, 7), '#ef7d3c', EDGE);
  outlined(scene, rounded(-14, -46, 28, 26, 8), colour, EDGE);
  placed(scene, [0, -2], 1, () => paintHead(scene, doll, colour));
  if (isFiring) outlined(scene, rounded(12, -42, 30, 8, 3), '#86efac', EDGE);
  paintArm(scene, [isFiring ? 0 : -4, -37], isFiring ? 1.2 : arms[1], mix(colour, WHITE, 0.15));
}

/** The hero, facing right, with its feet at the origin. `phase` counts cycles. A ghost has a `tint`. */
export function heroFrame(view: View, motion: Motion, phase: number, isFiring = false, tint = ''): Stamp {
  const frame = Math.floor((phase - Math.floor(phase)) * FRAMES[motion]);
  const key = `hero ${motion} ${frame} ${isFiring}`;
  const stamp = view.stamp(key, BOX, (scene) => {
    const sprite = scene.theme.sprites.hero;
    const angle = (frame / FRAMES[motion]) * Math.PI * 2;
    const limbs = LIMBS[motion](Math.sin(angle), Math.cos(angle));
    isolated(scene, () => {
      if (!sprite.doll) return paintSprite(scene, sprite, [0, -limbs.lift], 52);
      scene.context.scale(SIZE / 104, SIZE / 104);
      paintDoll(scene, sprite.doll, sprite.colour ?? '#3b82f6', limbs, isFiring);
    });
  });
  return view.tinted(key, stamp, tint);
}
