import type { PlatformerBackdrop } from '../../../game/pictures/sprites.ts';
import { fade, mix } from '../../../render/canvas/colours.ts';
import { HEIGHT } from '../../../render/canvas/frame.ts';
import { round } from '../../../render/canvas/path-data.ts';
import { arch, block, fill, glow, linear, oval, stroke } from '../../../render/canvas/shapes.ts';
import {
  across,
  BACKDROPS,
  clouds,
  FESTIVE,
  hills,
  icon,
  SPAN,
  sky,
} from '../../../render/platformer/backdrops.ts';
import { rounded } from '../../../render/platformer/outlined-shapes.ts';
import type { ThemedScene } from '../../../render/platformer/theme.ts';
import type { Painter } from './view.ts';

/** Each is a strip that repeats. The first is opaque. None has an outline, which marks what can be touched. */
type Layers = [far: Painter, middle: Painter, near: Painter];

function props(scene: ThemedScene, base: number, colour: string): void {
  const { props: names } = scene.theme;
  for (const [index, name] of names.entries())
    icon(scene, name, ((index + 0.5) * SPAN) / names.length, base, scene.random(75, 100), colour);
}

function haze(scene: ThemedScene, from: number, colour: string, thickness: number): void {
  block(
    scene,
    0,
    from,
    SPAN,
    HEIGHT,
    linear(scene, [0, from], [0, HEIGHT], [fade(colour, 0), fade(colour, thickness)]),
  );
}

function peaks(scene: ThemedScene, step: number, low: number, high: number, colour: string): void {
  across(step, (x) => {
    const [top, tip] = [HEIGHT - scene.random(low, high), x + step * scene.random(0.3, 0.7)];
    const shoulder = `${tip - step * 0.3} ${top + 60}L${tip - 8} ${top + 8}L${tip} ${top}`;
    fill(scene, `M${x - step * 0.4} 400L${shoulder}l${step * 0.25} 50L${x + step * 1.4} 400z`, colour);
  });
}

function bushes(scene: ThemedScene, base: number, colour: string): void {
  across(32, (x) => fill(scene, round(x, base + scene.random(0, 26), scene.random(20, 34)), colour));
  block(scene, 0, base + 14, SPAN, HEIGHT, colour);
}

function lamps(scene: ThemedScene, colour: string): void {
  across(320, (left) => {
    const [x, y] = [left + 160, scene.random(70, 100)];
    const beam = linear(scene, [0, y], [0, 360], [fade('#fff3c4', 0.2), fade('#fff3c4', 0)]);
    fill(scene, `M${x - 20} ${y}h40l80 280h-200z`, beam);
    oval(scene, x, y, 8, 7, '#fff3c4');
    fill(scene, `M${x - 1} 0h2V${y - 20}q20 2 23 20h-48q3-18 23-20z`, colour);
  });
}

function skyline(scene: ThemedScene, low: number, high: number, colour: string, lit: string): void {
  across(60, (x) => {
    const top = HEIGHT - scene.random(low, high);
    fill(scene, `M${x} 400V${top}l29 ${-scene.random(0, 30)}L${x + 58} ${top}V400z`, colour);
    for (let y = top + 12; y < 380; y += 26)
      for (const pane of [10, 25, 40]) if (scene.random(0, 1) < 0.6) block(scene, x + pane, y, 8, 13, lit);
  });
}

const jungle: Layers = [
  (scene): void => {
    const { mid, light, core } = scene.ramp;
    sky(scene, mid, light, core, light);
    glow(scene, { x: 480, y: 130 }, 260, '#fff7d0', 0.8);
    clouds(scene, fade(core, 0.35));
    peaks(scene, 240, 170, 250, mix(light, mid, 0.22));
  },
  (scene): void => {
    const { mid, light } = scene.ramp;
    const colour = mix(light, mid, 0.58);
    hills(scene, 300, 160, 45, mix(light, mid, 0.36));
    across(160, (x) =>
      icon(scene, 'palm-tree', x + scene.random(0, 70), 350, scene.random(120, 210), colour),
    );
    props(scene, 326, mix(light, mid, 0.78));
    bushes(scene, 325, colour);
    haze(scene, 290, light, 0.55);
  },
  (scene): void => {
    const { shadow, mid } = scene.ramp;
    const [bark, leaf] = [mix(mid, scene.ramp.light, 0.14), mix(mid, shadow, 0.35)];
    across(480, (left) => {
      const x = left + scene.random(40, 220);
      fill(scene, `M${x - 34} 400q34-60 24-200t-6-200h40q-14 90-10 200t34 200z`, bark);
      stroke(scene, `M${x + 8} 150q40-20 70-110M${x} 110q-40-10-60-80`, bark, 11);
      stroke(scene, `M${x + 70} 50q70 110 190 0M${x + 130} 50q40 60 100 0`, bark, 2.5);
    });
    bushes(scene, 378, bark);
    across(40, (x) => icon(scene, 'monstera-leaf', x, scene.random(62, 92), 62, mix(mid, shadow, 0.1)));
    across(32, (x) => fill(scene, round(x, scene.random(5, 34), 30), leaf));
  },
];

const volcano: Layers = [
  (scene): void => {
    const { shadow, mid, light } = scene.ramp;
    // Kept dim, since all that hurts is red or orange too.
    sky(scene, scene.ramp.ink, shadow, mix(shadow, mid, 0.55), mid);
    glow(scene, { x: 430, y: 150 }, 230, mix(mid, light, 0.4), 0.6);
    for (let puff = 0; puff < 12; puff++)
      fill(
        scene,
        round(425 + puff * puff * 1.4 + scene.random(-12, 12), 148 - puff * 11, 14 + puff * 3.5),
        fade(mid, 0.13),
      );
    fill(scene, 'M90 400Q330 290 390 160l25 8l20-8l35 4Q530 290 800 400z', mix(mid, shadow, 0.85));
    stroke(scene, 'M392 161l23 7l20-7l33 4', fade(light, 0.7), 3);
    for (const flow of [
      'M415 168q-4 30-20 50t-16 50t-40 60',
      'M440 163q8 30 2 56t22 50t10 70',
      'M462 166q14 40 40 66t44 60',
    ])
      stroke(scene, flow, linear(scene, [0, 160], [0, 340], [fade(light, 0.6), fade(mid, 0)]), 3.5);
  },
  (scene): void => {
    const { shadow, mid, light } = scene.ramp;
    peaks(scene, 120, 90, 190, mix(mid, shadow, 0.68));
    props(scene, 320, mix(mid, shadow, 0.68));
    haze(scene, 270, mix(mid, light, 0.15), 0.6);
  },
  (scene): void => {
    const colour = mix(scene.ramp.shadow, scene.ramp.mid, 0.08);
    peaks(scene, 96, 30, 100, colour);
    across(48, (x) => fill(scene, `M${x - 20} 0l44 ${scene.random(55, 125)}L${x + 68} 0z`, colour));
  },
];

const sea: Layers = [
  (scene): void => {
    const { mid, light, core } = scene.ramp;
    sky(scene, mid, light, core, core);
    glow(scene, { x: 520, y: 140 }, 190, '#fff0b0', 0.8);
    oval(scene, 520, 140, 30, 30, '#fff8d8');
    across(320, (x) => fill(scene, `M${x + 30} 263q40-60 80-26q30-30 90 26z`, mix(light, mid, 0.3)));
    block(scene, 0, 262, SPAN, 140, linear(scene, [0, 262], [0, 400], [mix(light, mid, 0.35), light]));
    for (let y = 266; y < 330; y += 7)
      oval(scene, scene.random(505, 535), y, (y - 240) / 2, 1, fade(core, 0.7));
  },
  (scene): void => {
    const { mid, light, core } = scene.ramp;
    clouds(scene, '#ffffff90');
    props(scene, 280, mix(light, mid, 0.55));
    across(40, (x) =>
      stroke(scene, `M${x} ${scene.random(285, 370)}q7 4 14 0q7 4 14 0`, fade(core, 0.6), 1.5),
    );
  },
  (scene): void => {
    const colour = mix(scene.ramp.light, scene.ramp.mid, 0.6);
    across(480, (x) => {
      fill(scene, `M${x + 40} 400q30-70 110-66t130 66z`, colour);
      icon(scene, 'palm-tree', x + 150, 342, scene.random(110, 150), colour);
    });
    hills(scene, 392, 48, 9, colour);
  },
];

const bunting: Layers = [
  BACKDROPS.bunting,
  (scene): void => {
    const { mid, light, core } = scene.ramp;
    across(320, (x) => {
      for (const tier of [0, 1, 2, 3]) {
        const [left, top, width] = [x + 60 + tier * 22, 350 - tier * 46, 200 - tier * 44];
        fill(scene, rounded(left, top, width, 52, 6), mix(light, mid, 0.22));
        fill(scene, rounded(left - 3, top, width + 6, 11, 5), core);
      }
    });
    props(scene, 380, mix(light, mid, 0.35));
  },
  (scene): void =>
    across(120, (x, index) => {
      const y = scene.random(130, 300);
      stroke(scene, `M${x} ${y + 19}q-10 40 0 80t0 200`, fade(scene.ramp.mid, 0.25), 1);
      oval(scene, x, y, 15, 19, fade(FESTIVE[index % 4] ?? '#ffffff', 0.28));
    }),
];

const chalkboard: Layers = [
  BACKDROPS.chalkboard,
  (scene): void => {
    const { shadow, mid, light } = scene.ramp;
    const wood = mix(mid, '#6b4226', 0.45);
    props(scene, 295, fade(light, 0.16));
    across(480, (x) => block(scene, x, 0, 12, 310, wood));
    block(scene, 0, 310, SPAN, 90, mix(wood, shadow, 0.45));
    across(80, (x) => fill(scene, rounded(x + 8, 326, 64, 70, 3), mix(wood, shadow, 0.6)));
    block(scene, 0, 304, SPAN, 9, wood);
  },
  (scene): void => {
    const colour = mix(scene.ramp.shadow, scene.ramp.ink, 0.25);
    lamps(scene, colour);
    across(60, (x) => fill(scene, rounded(x + 6, 356, 48, 60, 12), colour));
  },
];

const notebook: Layers = [
  BACKDROPS.notebook,
  (scene): void => {
    const ink = fade(scene.ramp.mid, 0.25);
    haze(scene, 0, '#e0a850', 0.3);
    props(scene, 300, ink);
    across(160, (x, index) => {
      const words = 'q3-12 6 0t6 0t6 0m8 0q3-8 6 0t6 0'.repeat(2 + (index % 2));
      stroke(scene, `M${x} ${82 + 22.5 * Math.floor(scene.random(0, 6))}${words}`, ink, 1.5);
    });
  },
  (scene): void => {
    const { mid, light } = scene.ramp;
    across(96, (x) => {
      for (let y = 400, top = scene.random(290, 385); y > top; y -= 13)
        fill(
          scene,
          rounded(x + scene.random(0, 14), y - 12, 78, 12, 3),
          mix(light, mid, scene.random(0.2, 0.36)),
        );
    });
  },
];

const library: Layers = [
  BACKDROPS.library,
  (scene): void => {
    const { shadow, mid, light } = scene.ramp;
    props(scene, 345, fade(light, 0.16));
    across(320, (x) => {
      fill(
        scene,
        `M${x - 1} 0h322V400h-15V170Q${x + 300} 60 ${x + 160} 48Q${x + 20} 60 ${x + 14} 170V400h-15z`,
        mix(shadow, mid, 0.25),
      );
      stroke(scene, `M${x + 14} 400V170Q${x + 20} 60 ${x + 160} 48Q${x + 300} 60 ${x + 306} 170V400`, mid, 3);
    });
  },
  (scene): void => {
    block(scene, 0, 0, SPAN, HEIGHT, fade(scene.ramp.shadow, 0.3));
    lamps(scene, scene.ramp.ink);
  },
];

const lab: Layers = [
  (scene): void => {
    const { mid, light, core } = scene.ramp;
    sky(scene, light, core, light);
    across(40, (x) => block(scene, x, 0, 1, HEIGHT, fade(mid, 0.14)));
    for (let y = 0; y < HEIGHT; y += 40) block(scene, 0, y, SPAN, 1, fade(mid, 0.14));
    across(320, (x) => {
      fill(scene, rounded(x + 80, 120, 160, 110, 8), fade('#7dd3fc', 0.3));
      stroke(scene, `${rounded(x + 80, 120, 160, 110, 8)}M${x + 160} 120v110`, mix(light, mid, 0.25), 5);
    });
  },
  (scene): void => {
    const colour = mix(scene.ramp.light, scene.ramp.mid, 0.35);
    haze(scene, 0, scene.ramp.mid, 0.25);
    stroke(scene, 'M0 72h250v30h200v-30h230v44h180v-44h100M130 72v260M760 116v216', colour, 10);
    props(scene, 322, colour);
    block(scene, 0, 320, SPAN, 80, colour);
    across(80, (x) => fill(scene, rounded(x + 5, 332, 70, 70, 3), fade(scene.ramp.light, 0.25)));
  },
  (scene): void =>
    across(240, (left, index) => {
      const x = left + scene.random(0, 90);
      fill(scene, `M${x} 270h26v50l44 80h-114l44-80z`, fade(scene.ramp.mid, 0.3));
      fill(scene, `M${x - 14} 352h54l24 48h-102z`, fade(FESTIVE[index] ?? '#ffffff', 0.25));
      for (const rise of [0, 1, 2])
        stroke(
          scene,
          round(x + 8 + (rise % 2) * 12, 255 - rise * 20, 4 + rise),
          fade(scene.ramp.mid, 0.3),
          1.5,
        );
    }),
];

const dorm: Layers = [
  (scene): void => {
    const { ink, shadow, mid, core } = scene.ramp;
    sky(scene, ink, shadow, mid);
    across(10, (x) => oval(scene, x, scene.random(0, 260), 0.9, 0.9, fade(core, scene.random(0.3, 1))));
    glow(scene, { x: 480, y: 140 }, 140, core, 0.4);
    fill(scene, 'M480 118a22 22 0 1 0 20 32a20 20 0 0 1-20-32z', core);
    skyline(scene, 120, 190, mix(shadow, ink, 0.3), '#fbbf2440');
  },
  (scene): void => {
    const { shadow, mid, light } = scene.ramp;
    const wall = mix(shadow, mid, 0.7);
    across(320, (x) => {
      fill(scene, `M${x - 1} 0h322v400h-322zM${x + 65} 95v175h190v-175z`, wall);
      stroke(scene, `M${x + 65} 95h190v175h-190zm95 0v175m-95-88h190`, mix(mid, light, 0.15), 5);
      for (const side of [50, 270])
        fill(scene, rounded(x + side - 16, 86, 32, 200, 8), mix(wall, light, 0.08));
    });
    props(scene, 372, fade(light, 0.18));
  },
  (scene): void =>
    across(24, (x, index) => {
      const y = 52 + Math.abs(Math.sin((x * Math.PI) / 240)) * 30;
      glow(scene, { x, y }, 13, FESTIVE[index % 5] ?? '#ffffff', 0.5);
      oval(scene, x, y, 2.2, 3, FESTIVE[index % 5] ?? '#ffffff');
    }),
];

const campus: Layers = [
  (scene): void => {
    const { mid, light, core } = scene.ramp;
    sky(scene, mid, light, core);
    glow(scene, { x: 480, y: 220 }, 300, core, 0.7);
    clouds(scene, fade(core, 0.35));
    skyline(scene, 110, 175, mix(light, mid, 0.22), fade(core, 0.3));
  },
  (scene): void => {
    const { mid, light, core } = scene.ramp;
    const stone = mix(light, mid, 0.55);
    const dome = 'l70-28a40 46 0 0 1 37-52v-22h6v22a40 46 0 0 1 37 52l70 28';
    fill(scene, `M120 400V265h170v-25${dome}v25h170V400z`, stone);
    for (let x = 148; x < 670; x += 36) {
      const isPorch = x > 290 && x < 500;
      fill(scene, arch(x, isPorch ? 380 : 320, 7, isPorch ? 126 : 36, 'round'), fade(core, 0.35));
    }
    props(scene, 360, stone);
    bushes(scene, 355, stone);
  },
  (scene): void => {
    const colour = mix(scene.ramp.mid, scene.ramp.shadow, 0.12);
    across(320, (x) => {
      stroke(scene, `M${x + 60} 400V310`, colour, 9);
      for (let clump = 0; clump < 9; clump++)
        fill(scene, round(x + scene.random(32, 88), scene.random(262, 312), 22), colour);
    });
    bushes(scene, 385, colour);
  },
];

export const BACKDROP_LAYERS: Record<PlatformerBackdrop, Layers> = {
  jungle,
  volcano,
  sea,
  bunting,
  chalkboard,
  notebook,
  library,
  lab,
  dorm,
  campus,
};
