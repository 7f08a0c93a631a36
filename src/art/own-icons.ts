const box = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}z`;
const slot = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}v${height}h${width}v${-height}z`;

function disc(x: number, y: number, radius: number, sweep = 1): string {
  const half = `a${radius} ${radius} 0 1 ${sweep}`;
  return `M${x - radius} ${y}${half} ${radius * 2} 0${half} ${-radius * 2} 0z`;
}

const hole = (x: number, y: number, radius: number): string => disc(x, y, radius, 0);

function wheel(x: number, y: number, radius: number): string {
  const spokes = [0, 1, 2, 3, 4, 5].map((spoke) => {
    const [across, down] = [Math.cos((spoke * Math.PI) / 6), Math.sin((spoke * Math.PI) / 6)];
    return `M${x - across * radius} ${y - down * radius}l${across * radius * 2} ${down * radius * 2}l${-down * 4} ${across * 4}l${-across * radius * 2} ${-down * radius * 2}z`;
  });
  return disc(x, y, radius) + hole(x, y, radius - 9) + disc(x, y, 12) + spokes.join('');
}

function plateTower(x: number, count: number): string {
  return Array.from(
    { length: count },
    (_, plate) => `M${x + Math.sin(plate / 2.5 + x) * plate * 1.3} ${480 - plate * 22}h130l-22 18h-86z`,
  ).join('');
}

/**
 * Shapes that game-icons lacks, as path data in the same 512-unit square.
 * Solid parts run clockwise and holes the other way.
 */
export const OWN_ICONS: Record<string, string> = {
  'great-bell':
    'M226 60q0-44 30-44t30 44q80 14 92 110q10 130 40 200q22 44 66 76v34q-228 36-456 0v-34q44-32 66-76q30-70 40-200q12-96 92-110z' +
    'M246 56h20q0-24-10-24t-10 24zM146 170q110 22 220 0v-8q-110 20-220 0zM84 410q172 30 344 0l-6-9q-166 28-332 0z',
  'great-arch': `M40 512V120H20V50h50v30h46V50h56v30h50l34-70l34 70h50V50h56v30h46V50h50v70h-20V512H350V340Q350 250 256 205Q162 250 162 340V512z${slot(84, 270, 22, 80)}${slot(406, 270, 22, 80)}`,
  'sheet-ghost': `M150 170C150 20 350 20 350 170Q356 220 430 250Q400 290 358 280Q370 400 430 490Q360 490 330 440Q310 510 260 450Q220 510 190 440Q150 490 110 470Q150 380 144 280Q100 290 70 250Q146 220 150 170z${hole(208, 160, 19)}${hole(278, 160, 19)}${hole(243, 222, 13)}`,
  'swimming-shark': `M0 130Q70 170 110 240Q160 205 220 192L230 90Q300 120 330 186Q450 196 512 262Q490 290 420 292l-14 16l60 4Q410 350 330 348L250 410l6-66Q170 330 110 290Q80 350 16 380Q50 260 0 130z${hole(424, 244, 15)}${slot(326, 240, 10, 60)}${slot(300, 240, 10, 60)}`,
  'rolling-log': `${disc(256, 256, 240)}${hole(256, 256, 190)}${disc(266, 250, 150)}${hole(266, 250, 104)}${disc(252, 262, 62)}${box(40, 236, 90, 44)}`,
  pennant: `${box(90, 20, 44, 480)}M134 30L450 150L134 270z`,
  gondola: `M0 230Q50 330 150 330H370Q450 330 470 210h42Q500 420 370 420H150Q20 420 0 230z${disc(200, 130, 40)}${box(140, 80, 120, 22)}M165 176h70l12 156h-94zM226 200l16-12l130 142h-24z`,
  'office-printer': `${box(130, 50, 252, 120)}${box(20, 182, 472, 220)}${slot(100, 310, 312, 92)}${box(120, 326, 272, 150)}${slot(160, 366, 190, 14)}${slot(160, 410, 140, 14)}${hole(190, 246, 20)}${hole(322, 246, 20)}`,
  'porter-cap': 'M130 180h270l-20 120H150zM150 312h230v26Q200 380 70 350z',
  'front-desk': `${box(10, 270, 492, 24)}${box(34, 300, 444, 190)}${[60, 200, 340].map((x) => slot(x, 330, 112, 130) + box(x + 6, 336, 100, 118)).join('')}M60 264v-44q50-24 90 0q40-24 90 0v44zM390 264a32 32 0 0 1 27-32v-12h10v12a32 32 0 0 1 27 32z`,
  'four-poster': `${box(20, 50, 472, 44)}${box(34, 20, 18, 480)}${box(460, 20, 18, 480)}M52 94h130Q150 230 66 280l20 90H52zM330 94h130V370h-34l20-90Q362 230 330 94zM52 360q200-44 408 0v84H52zM350 336q10-50 90-36v44z`,
  'long-case-clock': `M176 60l80-52l80 52v130h-18v230h24v84H170v-84h24V190h-18z${hole(256, 118, 56)}${box(252, 70, 7, 52)}${box(251, 116, 11, 38)}${slot(222, 214, 68, 186)}${box(253, 214, 6, 130)}${disc(256, 362, 22)}`,
  'plate-towers': plateTower(20, 13) + plateTower(170, 21) + plateTower(330, 16),
  'garden-sundial':
    'M226 150L350 20L336 150zM90 156h332l-24 36H114zM200 198h112q-40 40-10 110t-16 120h50v30h34v36H142v-36h34v-30h50q-46-50-16-120t-10-110z',
  stagecoach: `M110 110q150-36 300 0v16h-14q14 130-46 190H170q-60-60-46-190h-14z${slot(152, 146, 52, 70)}${slot(228, 140, 64, 84)}${slot(316, 146, 52, 70)}${box(180, 62, 90, 36)}${box(280, 74, 60, 26)}M40 170h16v30h76v20H70l-30 50H4v-12h28zM60 300h400v12H60z${wheel(120, 364, 62)}${wheel(400, 342, 84)}`,
  princess: `${disc(256, 104, 38)}M222 72l-8-50l24 22l18-38l18 38l24-22l-8 50zM270 70q62 20 50 90q20 30 44 34q-70 16-92-50zM244 136h24v18l36 14l40 70l-34 44l-14-10l22-34l-24-36l-10 50Q400 330 420 490Q256 520 92 490Q112 330 228 252l-10-56l-56-30l-46-86l18-10l44 78l50 14l16-8zM226 256q30 10 60 0v-8q-30 10-60 0z`,
  'waltzing-pair': `${disc(200, 60, 32)}${disc(300, 84, 29)}M160 104h72l40 40l16-24h44l50-30l30-60l16 8l-28 72l-64 52l-8 56Q450 330 470 490H230V330l-14 160h-40l4-170l-40 170h-40l40-190l-40 20l50-110z`,
  'iron-letter-b':
    'M90 20H280C440 20 440 210 330 244C480 270 470 492 290 492H90V462H130V50H90zM210 66V226H260C350 226 350 66 260 66zM210 274V446H270C376 446 376 274 270 274z',
  'dog-lead': `${disc(256, 50, 40)}${hole(256, 50, 28)}M250 88h12q50 110 6 200t-6 122h-12q-40-40 6-126t-6-196z${disc(256, 456, 50)}${hole(256, 456, 34)}`,
  'hanging-bib': `M0 40h512v26H0zM150 66h40q66 110 132 0h40q70 150 50 300q-156 190-312 0q-20-150 50-300z${hole(210, 270, 24)}${hole(310, 330, 34)}${hole(230, 380, 13)}${hole(330, 230, 11)}`,
  'crate-body': `${box(130, 110, 252, 150)}${box(150, 268, 212, 110)}${box(140, 386, 100, 110)}${box(272, 386, 100, 110)}${box(30, 116, 92, 110)}${box(390, 116, 92, 110)}${box(10, 234, 92, 150)}${box(410, 234, 92, 150)}`,
  'beast-body':
    'M90 120L200 60L230 110L270 90L290 135L340 120L350 155Q420 150 450 190Q490 150 485 80Q530 170 468 240Q470 300 490 350L486 470H440L456 450L450 370Q410 340 400 300L385 370L400 470H350L366 450L345 370L350 295Q300 320 250 320L240 400L245 470H190L208 450L195 330L160 390L130 470H70L98 448L120 370L125 280Q90 220 90 120z' +
    [225, 260, 295, 330].map((x) => `M${x} 175q-22 50 0 104q-6-54 0-104z`).join(''),
  'crouching-body':
    'M200 120h112l90 30l84 130l-40 120l40 50l-40-14l-6 34l-22-34l-28 20l24-60l26-108l-70-74l-36 70l66 50l-40 110l50 44H322l24-130l-90 22l-90-22l24 130H102l50-44l-40-110l66-50l-36-70l-70 74l26 108l24 60l-28-20l-22 34l-6-34l-40 14l40-50l-40-120l84-130z',
  'ragged-robe':
    'M220 40h76l50 50l60 170l-40-20l-10 40l-26-70l90 290l-60-36l-20 42l-44-40l-40 44l-34-46l-50 40l-10-44l-62 36l96-300l-40 50l-14-44l-30 20l-22-90l-50-14l30-6l-34-30l40 16l-6-34l36 48l70 10z',
};
