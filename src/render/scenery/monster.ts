import type { PlaceArt } from '../../game/pictures/place.ts';
import type { MonsterLook } from '../../game/pictures/schema.ts';
import type { Context2D } from '../canvas/backend.ts';
import { fade, mix } from '../canvas/colours.ts';
import { FRAME, HEIGHT, WIDTH } from '../canvas/frame.ts';
import { LayerCache } from '../canvas/layer-cache.ts';
import { arch, block, fill, flames, glow, isolated, radial, type Scene, stroke } from '../canvas/shapes.ts';
import { paintFog, paintWeather } from './atmosphere.ts';
import { paintFigure } from './figures.ts';
import { paintSetting, sceneOf } from './setting.ts';

const MONSTER = { x: 560, y: 220 };

const monsterScenes = new LayerCache({ megabytes: 3 });

function paintGate(scene: Scene, colour: string): void {
  const { ramp, context } = scene;
  const opening = arch(MONSTER.x, 318, 168, 290, 'round');
  fill(
    scene,
    opening,
    radial(scene, MONSTER, 230, [mix(colour, '#ffffff', 0.7), colour, mix(colour, ramp.shadow, 0.7)]),
  );
  for (let x = -144; x <= 144; x += 36) {
    const top = 196 - Math.sqrt(168 ** 2 - x ** 2);
    fill(scene, `M${MONSTER.x + x - 3} ${top}V128l3 12l3 -12V${top}`, fade(ramp.ink, 0.5));
  }
  const frame = arch(MONSTER.x, 320, 180, 304, 'round');
  stroke(scene, frame, fade(colour, 0.6), 32);
  stroke(scene, frame, ramp.ink, 28);
  isolated(scene, () => {
    context.setLineDash([34, 3]);
    stroke(scene, frame, mix(ramp.shadow, ramp.mid, 0.2), 26);
  });
}

function litBy(look: MonsterLook, room: Scene): Scene {
  const ramp = { ...room.ramp, light: mix(room.ramp.light, look.glow, 0.7) };
  return { ...room, ramp, light: { x: 400, y: 200 } };
}

function paintMonster(room: Scene, look: MonsterLook, hasGate: boolean): void {
  const scene = litBy(look, room);
  block(scene, 0, 0, WIDTH, HEIGHT, fade(scene.ramp.ink, 0.25));
  if (hasGate) paintGate(scene, look.glow);
  else glow(scene, MONSTER, 300, look.glow, 0.9);
  glow(scene, { x: 500, y: 340 }, 380, look.glow, 0.7, 0.2);
  glow(scene, { x: 180, y: 290 }, 190, room.ramp.light, 0.4);
  if (look.flames) flames(scene, { x: MONSTER.x, y: 335 }, 185, 330, ['#b8260c', '#f56a14', '#ffc247']);
  for (const figure of look.figures) paintFigure(scene, { at: [MONSTER.x, 362], size: 285, ...figure });
  paintFog(scene, 0.3);
  paintWeather(scene, look.weather ?? 'motes');
}

/** The place, dimmed, with a monster in it, for every turn of a fight. Only a guardian has a gate at its back. */
export function paintMonsterScene(
  context: Context2D,
  setting: PlaceArt,
  look: MonsterLook,
  hasGate: boolean,
): Scene {
  monsterScenes.draw(context, [setting, look, hasGate], FRAME, (layer) =>
    paintMonster(paintSetting(layer, setting), look, hasGate),
  );
  return litBy(look, sceneOf(context, setting));
}
