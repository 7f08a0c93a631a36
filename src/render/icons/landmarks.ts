import { limb, panes, round, solid } from '../canvas/path-data.ts';

function sashes(xs: number[], y: number): string {
  const halves = xs.flatMap((x) => [x, x + 17]);
  return panes(halves, y, 13, 20) + panes(halves, y + 24, 13, 20);
}

function pine(x: number, height: number): string {
  const tiers = [0, 1, 2, 3, 4, 5, 6].map((tier) => {
    const [top, half] = [500 - height + tier * height * 0.105, height * (0.06 + tier * 0.027)];
    const hem = top + height * 0.2;
    return solid(
      x,
      top,
      x + half,
      hem,
      x + half * 0.4,
      hem - 8,
      x,
      hem,
      x - half * 0.5,
      hem - 7,
      x - half,
      hem + 4,
    );
  });
  return tiers.join('') + solid(x - 8, 380, x + 8, 380, x + 11, 500, x - 11, 500);
}

function waterwheel(x: number, y: number): string {
  const at = (step: number, reach: number): number[] => [
    x + Math.cos((step * Math.PI) / 6) * reach,
    y + Math.sin((step * Math.PI) / 6) * reach,
  ];
  return Array.from(
    { length: 12 },
    (_, step) => limb(7, x, y, ...at(step, 96)) + limb(12, ...at(step, 78), ...at(step + 1, 78)),
  ).join('');
}

const HOUSE =
  solid(70, 500, 70, 300, 50, 300, 110, 210, 400, 210, 460, 300, 440, 300, 440, 500) +
  solid(130, 170, 160, 170, 160, 210, 130, 210) +
  solid(350, 170, 380, 170, 380, 210, 350, 210) +
  sashes([96, 166, 240, 314, 384], 318) +
  sashes([96, 166, 314, 384], 408) +
  panes([235], 410, 40, 84);
const CROWN = Array.from({ length: 46 }, (_, leaf) => {
  const [angle, reach] = [Math.PI * (0.96 + (leaf % 23) / 20.5), leaf < 23 ? 185 : 122];
  return round(
    256 + Math.cos(angle) * reach,
    220 + Math.sin(angle) * reach * 0.85 + Math.sin(leaf * 5) * 12,
    28 + Math.sin(leaf * 2.3) * 9,
  );
}).join('');

/** Buildings, boats and trees of the early republic. Their windows are holes, for `inner` to light. */
export const LANDMARKS: Record<string, string> = {
  'clapboard-house': HOUSE,
  'roadside-inn':
    HOUSE +
    limb(8, 0, 496, 0, 300, -70, 300) +
    solid(-66, 312, -12, 312, -12, 368, -66, 368) +
    panes([-52], 326, 26, 28),
  'log-cabin':
    'M90 500L90 360L56 364L240 230L330 294L330 230L372 230L372 324L426 364L392 360L392 500z' +
    [380, 404, 428, 452, 476].map((y) => round(86, y, 11) + round(396, y, 11)).join('') +
    sashes([126, 326], 396) +
    panes([214], 392, 54, 102) +
    panes([110], 368, 262, 3),
  'steeple-hall':
    'M100 500L100 350L84 350L216 270L216 180L228 180L228 124L240 116L256 0L272 116L284 124L284 180L296 180L296 270L428 350L412 350L412 500z' +
    sashes([122, 174, 308, 360], 390) +
    sashes([241], 290) +
    panes([246], 134, 20, 38) +
    panes([234], 410, 44, 84),
  'market-hall':
    solid(0, 500, 0, 340, 170, 320, 200, 290, 312, 290, 342, 320, 512, 340, 512, 500) +
    `M196 290a60 66 0 0 1 120 0z${limb(12, 256, 226, 256, 200)}` +
    sashes([20, 70, 120, 362, 412, 462], 362) +
    panes([20, 70, 120, 362, 412, 462], 430, 30, 62) +
    panes([184, 222, 262, 300], 356, 26, 136),
  'toll-gate':
    solid(40, 500, 40, 290, 90, 250, 140, 290, 140, 500) +
    solid(372, 500, 372, 290, 422, 250, 472, 290, 472, 500) +
    sashes([75, 407], 320) +
    limb(12, 140, 300, 256, 270, 372, 300) +
    limb(9, 140, 400, 372, 400, 140, 480, 372, 480, 140, 400) +
    limb(4, 256, 270, 256, 310) +
    round(256, 322, 14),
  'grist-mill':
    solid(170, 500, 170, 260, 146, 260, 300, 130, 454, 260, 430, 260, 430, 500) +
    sashes([210, 285, 360], 290) +
    sashes([285], 200) +
    panes([320], 400, 54, 94) +
    waterwheel(84, 404),
  'tall-ship':
    'M40 420L130 436H400L470 424Q450 490 400 500H130Q70 480 40 420z' +
    limb(7, 50, 426, -30, 390) +
    [
      [160, 70],
      [280, 10],
      [390, 120],
    ]
      .map(
        ([x = 0, top = 0]) =>
          limb(7, x, 436, x, top) +
          solid(x, top, x + 44, top + 8, x, top + 18) +
          [0, 1, 2]
            .map((tier) => {
              const [tall, half] = [(380 - top) / 3, 32 + tier * 11];
              return `M${x - half} ${top + 34 + tier * tall}h${half * 2}q-14 ${tall / 2} 4 ${tall - 12}q${-half} -18 ${-half * 2 - 6} 0q-16 ${-tall / 2} 2 ${12 - tall}z`;
            })
            .join(''),
      )
      .join('') +
    solid(-20, 386, 112, 170, 76, 380) +
    limb(2, -30, 390, 160, 80, 280, 30, 390, 130, 468, 424),
  'bark-canoe':
    'M10 420Q40 456 120 458H392Q472 456 502 420Q516 500 420 500H92Q-4 500 10 420z' +
    limb(6, 220, 460, 330, 390) +
    limb(18, 330, 390, 364, 368),
  'white-pines': pine(250, 490) + pine(110, 330) + pine(385, 390),
  'great-elm':
    CROWN +
    solid(236, 340, 276, 340, 282, 470, 310, 500, 204, 500, 232, 470) +
    limb(17, 246, 350, 206, 250, 140, 190) +
    limb(17, 266, 350, 306, 250, 376, 190) +
    limb(14, 256, 350, 262, 230, 236, 120) +
    limb(8, 206, 250, 196, 140) +
    limb(8, 306, 250, 314, 140),
  'rail-fence':
    [0, 1, 2].map((bay) => limb(14, bay * 200, 500, bay * 200 + 8, 370)).join('') +
    limb(11, -30, 396, 200, 408, 440, 390) +
    limb(11, -30, 456, 200, 448, 440, 460),
  'soap-bubble': `${round(256, 256, 250)}M14 256a242 242 0 1 0 484 0a242 242 0 1 0 -484 0zM60 220Q80 80 220 56Q110 110 60 220z`,
  'trestle-table':
    solid(0, 300, 512, 300, 512, 324, 0, 324) +
    limb(20, 50, 330, 130, 490) +
    limb(20, 130, 330, 50, 490) +
    limb(20, 382, 330, 462, 490) +
    limb(20, 462, 330, 382, 490) +
    limb(12, 90, 410, 422, 410),
  'covered-bridge':
    'M20 470L20 340L0 340L90 270L470 300L512 356L496 356L496 500L450 500L440 456L190 464L180 500L10 500z' +
    'M46 462H140V366L93 330L46 366z' +
    panes([200, 256, 312, 368, 424], 372, 26, 30),
  'mile-stone': `M170 500V300a86 86 0 0 1 172 0V500z${panes([210, 240, 290], 310, 12, 60)}${panes([206], 400, 100, 10)}`,
};
