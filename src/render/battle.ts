import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Strike } from '../game/content/schema/art.ts';
import type { BattlePicture, Fighter } from '../game/kernel/picture.ts';
import { paintVignette } from './air.ts';
import { around, type Brush, blend, block, fill, glow, isolated, radiate, stroke } from './brush.ts';
import { CREAM, fade, mix } from './colours.ts';
import { paintFigure } from './figures.ts';
import { type Point, WIDTH } from './frame.ts';
import { drawIcon } from './icons.ts';
import { paintLair } from './lair.ts';
import { drawText } from './lettering.ts';
import { heroOf } from './setting.ts';
import { burst } from './strikes/burst.ts';
import { STRIKES } from './strikes/index.ts';

const HAND = { x: 232, y: 276 };
const HERO_CHEST = { x: 170, y: 292 };
const FOE_CHEST = { x: 548, y: 250 };
const BAR = { width: 340, height: 20, top: 44, margin: 22 };
const HARM = '#ff5a52';
const GOLD = '#ffd24a';

/** The dull end of a bar is the health just lost. */
function paintHealth(brush: Brush, fighter: Fighter, side: 'left' | 'right', colour: string): void {
  const { context } = brush;
  const [edge, inward] = side === 'left' ? [BAR.margin, 1] : [WIDTH - BAR.margin, -1];
  const span = (health: number): number => inward * BAR.width * Math.min(1, health / fighter.maxHealth);
  const outline = `M${edge - inward * 3} ${BAR.top - 3}h${inward * (BAR.width + 6)}v${BAR.height + 6}h${-inward * (BAR.width + 6)}z`;
  fill(brush, outline, '#0c080c');
  stroke(brush, outline, '#c9a868', 1.5);
  block(brush, edge, BAR.top, span(fighter.health + fighter.lost), BAR.height, '#7a5a48');
  const sheen = blend(
    brush,
    [0, BAR.top],
    [0, BAR.top + BAR.height],
    [mix(colour, '#ffffff', 0.25), mix(colour, '#000000', 0.25)],
  );
  block(brush, edge, BAR.top, span(fighter.health), BAR.height, sheen);
  drawText(context, fighter.name, edge, 32, {
    font: 'title',
    size: 26,
    colour: CREAM,
    align: side,
    maxWidth: 220,
  });
  const align = side === 'left' ? 'right' : 'left';
  drawText(context, `${fighter.health} / ${fighter.maxHealth}`, edge + inward * BAR.width, 32, {
    font: 'plain',
    size: 23,
    colour: CREAM,
    align,
    maxWidth: 112,
  });
}

function paintShield(brush: Brush, at: Point, size: number): void {
  glow(brush, at, size, '#9cd0ff', 0.8);
  for (const [side, colour] of [
    [size + 10, '#0c1424'],
    [size, '#d8ecff'],
  ] as const) {
    drawIcon(
      brush.context,
      'shield',
      { x: at.x - side / 2, y: at.y - side / 2, width: side, height: side },
      colour,
    );
  }
}

function paintHeroBlow(brush: Brush, strike: Strike, { suffered }: Fighter): void {
  const { paint, colour, isOnSelf } = STRIKES[strike];
  if (isOnSelf) {
    paint(brush, HAND, HERO_CHEST);
    return;
  }
  if (suffered === 'critical') {
    const rays = radiate(brush, FOE_CHEST, 480, [fade(colour, 0.6), fade(colour, 0)]);
    for (let angle = 0; angle < 6.2; angle += 0.35) {
      fill(
        brush,
        [
          around(FOE_CHEST, angle, 60),
          around(FOE_CHEST, angle - 0.04, 520),
          around(FOE_CHEST, angle + 0.04, 520),
        ],
        rays,
      );
    }
  }
  const guard = { x: 450, y: 255 };
  const target = suffered === 'miss' ? { x: 470, y: 345 } : suffered === 'blocked' ? guard : FOE_CHEST;
  paint(brush, HAND, target);
  if (suffered === 'blocked') paintShield(brush, { ...guard, x: guard.x + 20 }, 96);
  else if (suffered !== 'miss' && suffered !== 'idle')
    burst(brush, target, suffered === 'critical' ? 105 : 48, colour);
}

function paintFoeBlow(brush: Brush, { suffered }: Fighter): void {
  if (suffered === 'blocked') paintShield(brush, { x: 205, y: 315 }, 60);
  if (suffered !== 'hit' && suffered !== 'critical') return;
  if (suffered === 'critical') burst(brush, HERO_CHEST, 80, HARM);
  else glow(brush, HERO_CHEST, 90, HARM, 0.6);
  for (const lane of [-20, 0, 20]) {
    fill(brush, `M${HERO_CHEST.x + 36 + lane} ${HERO_CHEST.y - 46}q-20 56 -74 96q40 -48 74 -96`, HARM);
  }
}

function paintVerdict(brush: Brush, { suffered, lost }: Fighter, at: Point, colour: string): void {
  const { context } = brush;
  const word = suffered === 'miss' ? 'Miss' : suffered === 'blocked' ? 'Blocked' : undefined;
  isolated(brush, () => {
    context.translate(at.x, at.y);
    context.rotate(-0.09);
    const style = { font: 'shout', align: 'center', maxWidth: 200 } as const;
    const shine = blend(brush, [0, -70], [0, 10], ['#ffffff', colour, colour]);
    if (suffered === 'critical') {
      drawText(context, 'Critical', 0, -74, { ...style, size: 36, colour: CREAM });
      drawText(context, `${lost}`, 0, 16, { ...style, size: 112, colour: shine });
      return;
    }
    if (word) drawText(context, word, 0, lost > 0 ? -56 : 0, { ...style, size: 38, colour: '#d8ecff' });
    if (lost > 0) drawText(context, `-${lost}`, 0, 0, { ...style, size: 62, colour: shine });
  });
}

export function paintBattle(context: SKRSContext2D, picture: BattlePicture): void {
  const { setting, look, hero, foe, strike } = picture;
  const brush = paintLair(context, setting, look, picture.isAtGate);
  paintFigure(brush, heroOf(setting, [160, 384], 165));
  paintVignette(brush, hero.suffered === 'critical' ? '#c00c0c' : undefined);
  paintFoeBlow(brush, hero);
  if (strike) paintHeroBlow(brush, strike, foe);
  block(brush, 0, 0, WIDTH, 90, blend(brush, [0, 0], [0, 90], ['#000000b0', '#00000000']));
  paintHealth(brush, hero, 'left', '#35d0a8');
  paintHealth(brush, foe, 'right', '#f0384a');
  paintVerdict(brush, hero, { x: 125, y: 196 }, HARM);
  paintVerdict(brush, foe, { x: 345, y: 190 }, GOLD);
}
