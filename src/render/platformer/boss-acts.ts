import type { PlatformerPicture } from '../../game/modes/platformer/picture-data.ts';
import { round } from '../canvas/path-data.ts';
import { type Corner, fill, stroke } from '../canvas/shapes.ts';
import { outlined, placed, star } from './outlined-shapes.ts';
import { GOLD, GREEN, INK, RED, type ThemedScene, WHITE } from './theme.ts';

export type Act = NonNullable<PlatformerPicture['boss']>['act'];

interface Token {
  word: string;
  colour: string;
  /** Path data, filled or drawn as a line. */
  shape?: string;
  line?: string;
}

const BLUE = '#7dd3fc';
const PALE_RED = '#fca5a5';
const SHIELD = 'M0 -11l9 3v7q0 8-9 12q-9-4-9-12v-7z';
const SHIELDED_SIDES: Partial<Record<Act, number[]>> = {
  'guard-left': [-1],
  'guard-right': [1],
  crouch: [-1, 1],
};

/** Red strikes, green is open to a hit, gold is both at once, and blue waits for the hero. */
const TOKENS: Record<Act, Token> = {
  sweep: { word: 'Sweeps', colour: RED, shape: 'M-13 0l9-8v5h8v-5l9 8l-9 8v-5h-8v5z' },
  aim: { word: 'Aims', colour: RED, line: `${round(0, 0, 7)}M-12 0h8M4 0h8M0 -12v8M0 4v8` },
  snap: {
    word: 'Snaps',
    colour: RED,
    shape: 'M-10 -8h20l-3 8l-4-5l-3 5l-3-5l-4 5zM-10 9h20l-5-7l-5 4l-5-4z',
  },
  bluff: { word: 'Bluffs', colour: RED, line: 'M0 -9v11M0 8v0.1' },
  rest: { word: 'Resting', colour: GREEN, shape: star([0, 0], 5, 12, 8) },
  crouch: { word: 'Crouches', colour: GREEN, shape: 'M-4 -11h8v10h6l-10 12l-10-12h6z' },
  'guard-left': { word: 'Guards', colour: GREEN, shape: SHIELD },
  'guard-right': { word: 'Guards', colour: GREEN, shape: SHIELD },
  flail: { word: 'Flails', colour: GOLD, line: 'M0 0a2 2 0 0 1 4 0a5 5 0 0 1-10 0a8 8 0 0 1 16 0' },
  lob: { word: 'Lobs', colour: GOLD, line: 'M-9 7Q-2 -20 8 6m-6-3l6 4l2-7' },
  listen: { word: 'Listens', colour: BLUE, shape: 'M-7 -10h14l-6 10l6 10h-14l6-10z' },
  stall: { word: 'Stalls', colour: BLUE, shape: round(-8, 0, 3) + round(0, 0, 3) + round(8, 0, 3) },
  lurk: { word: 'Lurks', colour: BLUE, line: `M-11 0q11-13 22 0q-11 13-22 0${round(0, 0, 2)}` },
  asleep: { word: 'Asleep', colour: '#cbd5e1', line: 'M-8 -3h9l-9 10h9M3 -8h6l-6 6h6' },
  beaten: { word: 'Beaten', colour: GOLD, line: 'M-7 0l5 6l9-11' },
};

/** A token for what the boss does next, around the origin. */
export function paintAct(scene: ThemedScene, act: Act): void {
  const { colour, shape, line } = TOKENS[act];
  const ink = colour === RED ? WHITE : INK;
  outlined(scene, round(0, 0, 15), colour);
  if (shape) fill(scene, shape, ink);
  if (line) stroke(scene, line, ink, 2.6);
}

export function captionOf(act: Act): { word: string; colour: string } {
  const { word, colour } = TOKENS[act];
  return { word, colour: colour === RED ? PALE_RED : colour };
}

/** A shield on each side from which the act stops a shot. */
export function paintStance(scene: ThemedScene, [x, y]: Corner, act: Act): void {
  for (const side of SHIELDED_SIDES[act] ?? [])
    placed(scene, [x + side * 30, y - 18], 1.3, () => outlined(scene, SHIELD, '#cbd5e1', 1.4));
}
