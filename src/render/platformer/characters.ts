import type { Doll } from '../../game/pictures/sprites.ts';
import { round } from '../canvas/path-data.ts';
import { fill, oval, type Scene, stroke } from '../canvas/shapes.ts';
import { outlined, rounded } from './outlined-shapes.ts';
import { GOLD, INK, RED, WHITE } from './theme.ts';

export const SKIN = '#f6c9a0';
const HAIR = '#5b3417';
const GREY = '#d8dce3';
const SPECTACLES = round(1, -64, 6.5) + round(15, -64, 6.5);
export const EDGE = 2.6;

const HATS: Record<Doll, (scene: Scene, colour: string) => void> = {
  explorer: (scene) => {
    outlined(scene, 'M-19 -80q0-21 12-20q7 4 14 0q12-1 12 20z', '#d9a35b', EDGE);
    fill(scene, 'M-19 -80l1-7h36l1 7z', RED);
    outlined(scene, 'M-35 -85q35 12 70 0q-4 11-35 10t-35-10z', '#e9bb78', EDGE);
  },
  student: (scene, colour) => {
    outlined(scene, 'M-23 -77q0-21 23-21t22 21z', colour, EDGE);
    outlined(scene, 'M4 -77q16-12 35 1z', RED, EDGE);
    oval(scene, 6, -88, 4, 4, WHITE);
  },
  graduate: (scene) => {
    outlined(scene, 'M-18 -90h36v13q-18-5-36 0z', '#1f2937', EDGE);
    outlined(scene, 'M-36 -92l36-10l36 10l-36 9z', '#4b5563', EDGE);
    stroke(scene, 'M0 -93l-29 3v17', GOLD, 3.5);
  },
  princess: (scene) => {
    outlined(scene, 'M-13 -84l-4-17l10 8l7-11l7 11l10-8l-4 17z', GOLD, EDGE);
  },
  granny: (scene) => {
    outlined(scene, round(-8, -91, 10), GREY, EDGE);
    stroke(scene, SPECTACLES, INK, 2);
  },
  professor: (scene) => {
    outlined(scene, 'M-12 -52q16 6 32-2q0 20-14 24q-16-4-18-22z', GREY, 1.5);
    stroke(scene, `${SPECTACLES}M3 -47h9`, INK, 2);
  },
  groom: (scene) => {
    outlined(scene, 'M-15 -82l-3-26h36l-3 26z', '#374151', EDGE);
    fill(scene, 'M-15 -82l-1-8h32l-1 8z', RED);
    outlined(scene, rounded(-27, -84, 54, 6, 3), '#374151', EDGE);
  },
};

/** A big-headed figure 100 units tall, facing right, with its feet at the origin. */
export function paintCharacter(scene: Scene, doll: Doll, colour: string, isArmed: boolean): void {
  if (doll === 'princess' || doll === 'granny') {
    if (doll === 'princess') outlined(scene, 'M0 -88q-32 0-29 34q0 14-8 22q26 8 40-14z', HAIR, EDGE);
    outlined(scene, 'M-9 -44h18l3 14Q28 -20 31 -2Q0 3-31 -2Q-28 -20-12 -30z', colour, EDGE);
    stroke(scene, 'M-26 -10q26 8 52 0M-11 -30h22', WHITE, 3);
  } else {
    if (doll === 'student') outlined(scene, rounded(-30, -45, 20, 28, 7), '#ef7d3c', EDGE);
    outlined(scene, 'M-13 -22h26l3 15h-11l-5-9l-6 9h-11z', '#27408b', EDGE);
    outlined(scene, rounded(-21, -9, 17, 8, 4) + rounded(4, -9, 20, 8, 4), WHITE, EDGE);
    outlined(scene, rounded(-16, -45, 32, 27, 8), colour, EDGE);
    if (doll === 'groom') fill(scene, 'M-5 -42h16l-7 20z', WHITE);
  }
  if (isArmed) outlined(scene, rounded(12, -37, 28, 7, 3), '#86efac', EDGE);
  outlined(scene, round(17, -30, 5.5), SKIN, EDGE);
  paintHead(scene, doll, colour);
}

export function paintHead(scene: Scene, doll: Doll, colour: string): void {
  outlined(scene, round(0, -63, 22), SKIN, EDGE);
  fill(
    scene,
    'M-20 -53Q-30 -86 0 -86q16 0 21 13q-16 2-27-4q-1 14-14 24z',
    doll === 'granny' || doll === 'professor' ? GREY : HAIR,
  );
  for (const x of [2, 14]) oval(scene, x, -64, 2.8, 4.2, INK);
  oval(scene, -5, -55, 4, 2.6, '#f19a8a');
  stroke(scene, 'M3 -53q6 5 11-1', INK, 2.2);
  HATS[doll](scene, colour);
}
