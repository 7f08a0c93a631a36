import type { Profile } from '../../game/pictures/schema.ts';
import { fade } from '../canvas/colours.ts';
import { fill, isolated, type Scene, stroke } from '../canvas/shapes.ts';

const INK = '#140d14';
const LINEN = '#fbf4e2';

/** A piece of paper, and the lines scored in it. All face left, about the middle of the cheek. */
type Cut = [shape: string, lines: string];

/** From the bridge, at -39 -30, to the top of the lip. */
const NOSES: Record<Profile['nose'], string> = {
  straight: 'L-51 -8Q-52 -4 -42 -2',
  arched: 'Q-51 -21 -52 -7Q-50 -3 -42 -2',
  snub: 'Q-40 -20 -49 -12Q-51 -5 -42 -3',
  long: 'L-55 -6Q-54 -2 -42 -1',
};

const CHINS: Record<Profile['chin'], string> = {
  firm: 'Q-44 28 -33 30L-14 29Q-10 36 -12 56',
  soft: 'Q-40 26 -30 27Q-12 25 -9 36L-10 56',
  double: 'Q-43 27 -33 30Q-31 42 -17 44L-16 56',
  beard: 'Q-50 30 -44 50Q-26 50 -13 38L-12 56',
};

const HAIR: Record<Profile['hair'], Cut> = {
  bald: ['M20 -40Q50 -44 46 -12Q44 8 28 12z', 'M14 -30q16 -6 26 4M16 -20q14 -4 22 6'],
  cropped: [
    'M-34 -50l-8 -6l10 -4Q-20 -82 14 -76Q54 -66 48 -20Q46 4 30 16z',
    'M-26 -58q26 -14 50 0M-12 -46q26 -8 48 12M6 -32q20 2 30 22',
  ],
  queue: [
    'M-34 -52Q-22 -82 14 -76Q54 -66 46 -16L44 2l18 -10l-2 14l12 10l-16 2Q68 40 60 56Q46 40 44 18L28 12z',
    'M-26 -56Q30 -78 40 -6M-14 -46Q22 -56 34 -4M0 -34Q18 -30 28 -2',
  ],
  wig: [
    'M-35 -50Q-36 -82 8 -80Q56 -74 52 -26Q62 -14 52 -4Q60 10 46 16l14 26l-14 4l-18 -30z',
    'M-28 -54Q10 -80 42 -42M8 -34h30a6 6 0 0 1 0 12h-30a6 6 0 0 1 0 -12M12 -18h30a6 6 0 0 1 0 12h-30a6 6 0 0 1 0 -12',
  ],
  long: [
    'M-34 -50Q-22 -80 12 -75Q52 -68 50 -16Q50 18 62 44Q44 64 16 50L8 0z',
    'M-22 -56Q20 -50 18 0T28 46M0 -64Q36 -52 32 0T44 46',
  ],
  bun: [
    'M-35 -48Q-26 -80 12 -75Q30 -72 38 -62C66 -82 84 -34 48 -30Q46 0 24 8z',
    'M-28 -52Q0 -30 40 -42M-14 -64Q14 -50 38 -52M46 -58q18 0 12 20',
  ],
  curls: [
    'M-34 -48q-14 -16 4 -20q4 -18 22 -12q16 -12 28 2q22 -2 22 16q18 8 10 26q14 14 2 26q12 16 -2 24q6 20 -14 20L20 0z',
    'M-18 -62a7 7 0 1 1 8 6M10 -58a7 7 0 1 1 8 6M24 -34a7 7 0 1 1 8 6M30 -8a7 7 0 1 1 8 6',
  ],
};

const HATS: Record<NonNullable<Profile['hat']>, Cut> = {
  tricorn: [
    'M-68 -62Q-40 -64 -26 -84Q4 -100 30 -86Q50 -92 68 -74L52 -40Q0 -56 -40 -44z',
    'M-62 -60Q-10 -54 22 -80Q44 -62 62 -72',
  ],
  bicorn: [
    'M-72 -42Q-44 -62 -30 -88Q2 -116 34 -88Q48 -58 76 -36Q0 -58 -72 -42z',
    'M-58 -49Q-36 -64 -25 -84Q2 -107 29 -84Q42 -58 60 -45M2 -84a7 7 0 1 0 0.1 0m0 14v16',
  ],
  round: [
    'M-58 -52L-34 -56L-34 -100Q4 -108 42 -96L42 -52L64 -44Q0 -40 -58 -52z',
    'M-32 -62Q4 -56 41 -58M-32 -69Q4 -63 41 -65',
  ],
  broad: ['M-80 -50L-34 -58Q-34 -88 4 -86Q42 -86 44 -54L84 -38Q0 -38 -80 -50z', 'M-33 -58Q4 -52 43 -53'],
  cap: ['M-38 -46Q-36 -88 12 -86Q56 -86 70 -46l-8 10l-14 -10L48 -30z', 'M-35 -48L46 -32M-33 -57L46 -42'],
  fur: [
    'M-42 -46l-3 -14l5 -6l-1 -14l12 -2l8 -8l14 3l14 -5l12 6l14 -1l6 11l10 5l-1 14l5 10l-3 22z',
    'M-30 -52v-14m14 16v-22m14 24v-16m14 18v-26m14 28v-18m14 20v-16',
  ],
  bonnet: [
    'M-60 -66Q-20 -94 26 -78Q70 -80 64 -30Q60 0 44 6l10 18L4 14Q-14 -44 -60 -66z',
    'M-52 -66Q-6 -44 8 12L-14 36M20 -76Q42 -40 32 8',
  ],
  mobcap: [
    'M-40 -52Q-30 -70 -22 -72Q-10 -104 34 -92Q76 -72 54 -34l4 18q-12 8 -18 -4q-14 4 -18 -10q-14 2 -18 -10q-14 2 -20 -8q-16 4 -24 -4z',
    'M-24 -68Q20 -62 52 -34M0 -68l6 -18M22 -58l14 -22',
  ],
};

const COLLARS: Record<Profile['collar'], Cut> = {
  cravat: [
    'M-15 36L24 30v12L-10 58L-34 92q-14 -8 -6 -16q-8 -10 4 -14q-2 -12 18 -14z',
    'M30 34L38 54L6 70l8 8L-30 116',
  ],
  uniform: [
    'M-15 36L8 36L-20 58z',
    'M-16 52L32 42M10 72h40v8h-40zM14 80v14m8 -14v14m8 -14v14m8 -14v14m8 -14v14M-22 76h3m-9 14h3m-7 14h3',
  ],
  plain: ['M-14 42L27 34l2 8L-16 52z', 'M-14 58Q-26 86 -28 120'],
  shawl: ['M-12 50L28 38l14 18Q10 92 -44 106Q-38 72 -12 50z', 'M46 66Q16 102 -38 116'],
  open: ['M-14 46L28 34l4 10L2 60l-6 14z', 'M-4 76L-20 120M34 52Q14 80 18 120'],
};

export function paintProfile(scene: Scene, profile: Profile, paper: string): void {
  const { sex, age, hair, hat, collar, nose, chin, coat = INK } = profile;
  const score = fade(paper, 0.75);
  const cut = ([shape, lines]: Cut, colour: string, line: string): void => {
    fill(scene, shape, colour);
    stroke(scene, lines, line, 1.7);
  };
  if (sex === 'woman') scene.context.scale(0.92, 0.97);
  if (age === 'young') scene.context.scale(0.95, 0.95);
  const lips = 'L-44 5L-39 8L-43 11Q-37 15 -39 19';
  const head = `M28 56Q22 22 32 6C56 -30 44 -72 2 -70Q-36 -68 -40 -37L-39 -30${NOSES[nose]}${lips}${CHINS[chin]}z`;
  const bust = 'M-13 48L28 34Q40 52 56 66Q76 90 78 150H-52Q-54 84 -13 48z';
  // The pale edge parts one sitter from another behind.
  stroke(scene, head + bust, paper, 4);
  fill(scene, head, INK);
  fill(scene, bust, coat);
  fill(scene, COLLARS[collar][0], LINEN);
  stroke(scene, COLLARS[collar][1], collar === 'uniform' ? '#f0c860' : score, 2);
  isolated(scene, () => {
    cut(HAIR[hair], hair === 'wig' ? '#6c6670' : INK, age === 'old' ? LINEN : score);
    if (hat) cut(HATS[hat], hat === 'mobcap' ? LINEN : INK, hat === 'mobcap' ? INK : score);
    if (hat === 'mobcap') stroke(scene, HATS[hat][0], INK, 2);
  });
  if (sex === 'woman') stroke(scene, 'M-39 -27l-6 -1', INK, 1.6);
  if (profile.spectacles) stroke(scene, 'M-35 -33a6 8 0 1 0 0.1 0M-29 -26L8 -24', '#f0c860', 2);
}
