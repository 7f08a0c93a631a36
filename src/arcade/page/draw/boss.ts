import type { ArcadeLevel, BossAct, BossPlan } from '../../../game/arcade/level.ts';
import type { Boss } from '../../../game/arcade/state.ts';
import { type Point, TILE } from '../../../game/arcade/units.ts';
import { fade } from '../../../render/canvas/colours.ts';
import { round } from '../../../render/canvas/path-data.ts';
import { fill } from '../../../render/canvas/shapes.ts';
import { type Act, paintAct } from '../../../render/platformer/boss-acts.ts';
import { outlined, outlinedLine, placed } from '../../../render/platformer/outlined-shapes.ts';
import { GOLD, GREEN, INK, RED, WHITE } from '../../../render/platformer/theme.ts';
import type { Effects } from './effects.ts';
import { drawMark } from './hazards.ts';
import { between, inTiles, type Moment, tremble, wave } from './moment.ts';
import { haloStamp, spriteStamp } from './sprites.ts';
import { centred, noise, type Stamp, UNITS, type View } from './view.ts';

/** The acts that take the boss to its target. */
const MOVES = new Set<BossAct>(['glide', 'blink', 'leap', 'slam', 'charge']);
const TOKENS: Partial<Record<BossAct, Act>> = {
  aim: 'aim',
  fan: 'aim',
  beam: 'aim',
  sweep: 'sweep',
  slam: 'sweep',
  charge: 'snap',
  chase: 'snap',
  lob: 'lob',
  ring: 'flail',
  wind: 'flail',
};
const SHIELD = '#bae6fd';

function sizeOf({ width, height }: BossPlan): number {
  return Math.round((Math.max(width, height) / TILE) * UNITS * 1.15);
}

function tokenStamp(view: View, token: Act): Stamp {
  return view.stamp(`act ${token}`, centred(26), (scene) =>
    placed(scene, [0, 0], 1.35, () => paintAct(scene, token)),
  );
}

export function paintBossAhead(view: View, { boss }: ArcadeLevel): void {
  if (!boss) return;
  const drafts = view.theme.sprites.boss.paper ? boss.health : 0;
  for (let hits = 0; hits <= drafts; hits++) spriteStamp(view, 'boss', sizeOf(boss), '', hits / boss.health);
  for (const token of [...Object.values(TOKENS), 'rest', 'bluff'] as const) tokenStamp(view, token);
  for (const mood of [RED, GREEN, GOLD]) haloStamp(view, mood, sizeOf(boss));
}

function guardedSides({ guard, facing }: Boss): number[] {
  return { none: [], all: [-1, 1], front: [facing], back: [-facing], left: [-1], right: [1] }[guard];
}

function tokenOf({ mode, act, guard }: Boss): Act | undefined {
  if (mode === 'asleep' || mode === 'beaten') return mode;
  if (mode === 'windUp' && act !== 'rest') return TOKENS[act] ?? 'bluff';
  return mode === 'attack' && guard === 'none' ? 'rest' : undefined;
}

function drawShields(view: View, boss: Boss, { x, y }: Point, size: number): void {
  const radius = size * 0.68;
  const shield = view.stamp('shield', centred(radius + 12), (scene) => {
    const arc = `M${radius * 0.57} ${-radius * 0.82}A${radius} ${radius} 0 0 1 ${radius * 0.72} ${radius * 0.69}`;
    fill(scene, `${arc}Q${radius * 0.8} 0 ${radius * 0.57} ${-radius * 0.82}`, fade(SHIELD, 0.4));
    outlinedLine(scene, arc, SHIELD, 3.5);
    placed(scene, [radius, 0], 1, () => outlined(scene, 'M0 -11l9 3v7q0 8-9 12q-9-4-9-12v-7z', WHITE, 1.4));
  });
  for (const side of guardedSides(boss)) view.pose(shield, x, y, { wide: side });
}

function drawIntent(view: View, moment: Moment, boss: Boss, at: Point): void {
  const [width, height] = [boss.width / TILE, boss.height / TILE];
  const target = inTiles(boss.target);
  if (boss.act === 'wind') {
    for (let gust = 0; gust < (boss.mode === 'attack' ? 24 : 6); gust++) {
      const x = at.x + (gust % 2 ? 1 : -1) * (1 + ((noise(gust, 0) + moment.seconds) % 1) * 14);
      view.fill(x - 0.7, at.y - noise(gust, 1) * 5, 1.4, 0.05, fade(WHITE, 0.6));
    }
  } else if (boss.act === 'charge' && boss.mode === 'windUp')
    drawMark(view, moment, { x: (at.x + target.x) / 2, y: at.y }, Math.abs(target.x - at.x) + width, height);
  else if (MOVES.has(boss.act) && boss.act !== 'charge') drawMark(view, moment, target, width, height);
  else if (boss.mode === 'windUp' && (boss.act === 'aim' || boss.act === 'fan')) {
    const dot = view.stamp('sight', centred(6), (scene) => outlined(scene, round(0, 0, 3), RED, 1));
    const [across, down] = [target.x - at.x, target.y - 0.45 - at.y + height / 2];
    const length = Math.hypot(across, down);
    for (let along = 1; along < length; along += 0.5)
      view.put(dot, at.x + (across * along) / length, at.y - height / 2 + (down * along) / length);
  }
}

function drawBar(view: View, x: number, y: number, share: number, colour: string): void {
  view.fill(x - 1.05, y - 0.05, 2.1, 0.28, INK);
  view.fill(x - 1, y, 2, 0.18, '#475569');
  view.fill(x - 1, y, 2 * share, 0.18, colour);
}

export function drawBoss(view: View, moment: Moment, effects: Effects): void {
  const { level, state, previous, seconds, reducedMotion } = moment;
  const { boss } = state;
  if (!boss || !level.boss) return;
  const at = between(moment, previous.boss, boss);
  const { mode } = boss;
  const isFighting = mode === 'windUp' || mode === 'attack';
  if (isFighting) drawIntent(view, moment, boss, at);
  if (!view.shows(at.x, at.y, 6)) return;

  const size = sizeOf(level.boss);
  const [middle, top] = [at.y - size / UNITS / 2, at.y - size / UNITS];
  const isPaper = view.theme.sprites.boss.paper !== undefined;
  const progress = boss.hits / level.boss.health;
  const isWinding = mode === 'windUp' && boss.act !== 'rest';
  const struck = effects.fading('bossHit', seconds, 0.25);
  const crouch = isWinding ? Math.min(1, boss.age / 20) * 0.12 : 0;
  const breath = wave(moment, mode === 'asleep' ? 0.3 : 1) * 0.025;
  const mood =
    mode === 'beaten' ? GOLD : isWinding ? RED : boss.guard === 'none' && isFighting ? GREEN : undefined;
  if (mood) view.put(haloStamp(view, mood, size), at.x, middle);
  const tint = struck > 0.5 && !reducedMotion ? fade(WHITE, 0.85) : isWinding ? fade(RED, 0.22) : '';
  const moved = (boss.x - (previous.boss ?? boss).x) / TILE;
  view.pose(
    spriteStamp(view, 'boss', size, tint, isPaper ? progress : 0),
    at.x + (isWinding ? tremble(moment, 13) * 0.04 : 0),
    at.y,
    {
      wide: (isPaper ? 1 : boss.facing) * (1 + crouch + struck * 0.15 - breath),
      tall: 1 - crouch - struck * 0.1 + breath,
      turn: mode === 'stagger' ? wave(moment, 2) * 0.14 : Math.abs(moved) < 1 ? moved : 0,
      opacity: boss.act === 'blink' && isWinding ? Math.max(0.35, 1 - boss.age / 40) : 1,
    },
  );
  if (isFighting) drawShields(view, boss, { x: at.x, y: middle }, size);
  if (mode !== 'asleep' && mode !== 'beaten')
    drawBar(view, at.x, top - 0.45, isPaper ? progress : 1 - progress, isPaper ? GOLD : RED);
  const token = tokenOf(boss);
  if (token) view.put(tokenStamp(view, token), at.x, top - 1 + wave(moment, 1.5) * 0.05);
}
