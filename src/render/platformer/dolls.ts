import type { Doll } from '../../game/content/schema/stage-art.ts';
import { type Brush, fill, oval, stroke } from '../brush.ts';
import { round } from '../outlines.ts';
import { inked, rounded } from './pen.ts';
import { GOLD, INK, RED, WHITE } from './theme.ts';

const SKIN = '#f6c9a0';
const HAIR = '#5b3417';
const GREY = '#d8dce3';
const SPECTACLES = round(1, -64, 6.5) + round(15, -64, 6.5);
const EDGE = 2.6;

const HATS: Record<Doll, (brush: Brush, colour: string) => void> = {
  explorer: (brush) => {
    inked(brush, 'M-19 -80q0-21 12-20q7 4 14 0q12-1 12 20z', '#d9a35b', EDGE);
    fill(brush, 'M-19 -80l1-7h36l1 7z', RED);
    inked(brush, 'M-35 -85q35 12 70 0q-4 11-35 10t-35-10z', '#e9bb78', EDGE);
  },
  student: (brush, colour) => {
    inked(brush, 'M-23 -77q0-21 23-21t22 21z', colour, EDGE);
    inked(brush, 'M4 -77q16-12 35 1z', RED, EDGE);
    oval(brush, 6, -88, 4, 4, WHITE);
  },
  graduate: (brush) => {
    inked(brush, 'M-18 -90h36v13q-18-5-36 0z', '#1f2937', EDGE);
    inked(brush, 'M-36 -92l36-10l36 10l-36 9z', '#4b5563', EDGE);
    stroke(brush, 'M0 -93l-29 3v17', GOLD, 3.5);
  },
  princess: (brush) => {
    inked(brush, 'M-13 -84l-4-17l10 8l7-11l7 11l10-8l-4 17z', GOLD, EDGE);
  },
  granny: (brush) => {
    inked(brush, round(-8, -91, 10), GREY, EDGE);
    stroke(brush, SPECTACLES, INK, 2);
  },
  professor: (brush) => {
    inked(brush, 'M-12 -52q16 6 32-2q0 20-14 24q-16-4-18-22z', GREY, 1.5);
    stroke(brush, `${SPECTACLES}M3 -47h9`, INK, 2);
  },
  groom: (brush) => {
    inked(brush, 'M-15 -82l-3-26h36l-3 26z', '#374151', EDGE);
    fill(brush, 'M-15 -82l-1-8h32l-1 8z', RED);
    inked(brush, rounded(-27, -84, 54, 6, 3), '#374151', EDGE);
  },
};

/** A big-headed figure 100 units tall, facing right, with its feet at the origin. */
export function paintDoll(brush: Brush, doll: Doll, colour: string, isArmed: boolean): void {
  if (doll === 'princess' || doll === 'granny') {
    if (doll === 'princess') inked(brush, 'M0 -88q-32 0-29 34q0 14-8 22q26 8 40-14z', HAIR, EDGE);
    inked(brush, 'M-9 -44h18l3 14Q28 -20 31 -2Q0 3-31 -2Q-28 -20-12 -30z', colour, EDGE);
    stroke(brush, 'M-26 -10q26 8 52 0M-11 -30h22', WHITE, 3);
  } else {
    if (doll === 'student') inked(brush, rounded(-30, -45, 20, 28, 7), '#ef7d3c', EDGE);
    inked(brush, 'M-13 -22h26l3 15h-11l-5-9l-6 9h-11z', '#27408b', EDGE);
    inked(brush, rounded(-21, -9, 17, 8, 4) + rounded(4, -9, 20, 8, 4), WHITE, EDGE);
    inked(brush, rounded(-16, -45, 32, 27, 8), colour, EDGE);
    if (doll === 'groom') fill(brush, 'M-5 -42h16l-7 20z', WHITE);
  }
  if (isArmed) inked(brush, rounded(12, -37, 28, 7, 3), '#86efac', EDGE);
  inked(brush, round(17, -30, 5.5), SKIN, EDGE);
  inked(brush, round(0, -63, 22), SKIN, EDGE);
  fill(
    brush,
    'M-20 -53Q-30 -86 0 -86q16 0 21 13q-16 2-27-4q-1 14-14 24z',
    doll === 'granny' || doll === 'professor' ? GREY : HAIR,
  );
  for (const x of [2, 14]) oval(brush, x, -64, 2.8, 4.2, INK);
  oval(brush, -5, -55, 4, 2.6, '#f19a8a');
  stroke(brush, 'M3 -53q6 5 11-1', INK, 2.2);
  HATS[doll](brush, colour);
}
