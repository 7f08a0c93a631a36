import { type Point, TILE } from '../../../game/arcade/units.ts';
import { fade } from '../../../render/canvas/colours.ts';
import { WHITE } from '../../../render/platformer/theme.ts';
import type { Effects } from './effects.ts';
import { FRAMES, heroFrame, type Motion } from './hero-frames.ts';
import { between, type Moment, tremble, wave } from './moment.ts';
import { haloStamp, labelStamp, spriteStamp } from './sprites.ts';
import type { View } from './view.ts';

/** A recorded run, or a live racer. Places are in the rules' units. */
export interface Ghost extends Point {
  name: string;
  facing?: number;
  pose?: string;
  isLive?: boolean;
  /** Where it was a tick ago. */
  from?: Point;
}

export const RIVAL = '#f5b8ff';
const TILES_A_STRIDE = 2.6;

/** Steps follow the distance gone, so that feet do not slide. */
function phaseOf(motion: Motion, { x, y }: Point, facing: number, seconds: number): number {
  if (motion === 'run') return (x * facing) / TILES_A_STRIDE;
  return motion === 'climb' ? y / 1.6 : seconds * (motion === 'swim' ? 1.4 : 0.8);
}

export function drawHero(view: View, moment: Moment, effects: Effects): void {
  const { state, previous, seconds, reducedMotion } = moment;
  const { pose, facing, safe } = state.hero;
  const at = between(moment, previous.hero, state.hero);
  if (pose === 'hurt') {
    const age = Math.min(1, effects.since('hurt', seconds), effects.since('fall', seconds));
    const tint = age < 0.12 && !reducedMotion ? fade(WHITE, 0.9) : '';
    const hop = Math.sin(Math.min(1, age * 2) * Math.PI) * 0.7;
    const stance = {
      wide: facing,
      turn: -facing * Math.min(1.4, age * 4),
      opacity: Math.max(0, 1 - age * age * 2),
    };
    view.pose(heroFrame(view, 'fall', 0, false, tint), at.x, at.y - hop, stance);
    return;
  }
  const stretch = Math.max(effects.fading('jump', seconds, 0.2), effects.fading('spring', seconds, 0.35));
  const squash = effects.fading('land', seconds, 0.16) * 0.26 - stretch * 0.18;
  const isFiring = effects.since('shoot', seconds) < 0.3;
  if (safe > 0) view.put(haloStamp(view, WHITE, 48), at.x, at.y - 0.55);
  view.pose(heroFrame(view, pose, phaseOf(pose, at, facing, seconds), isFiring), at.x, at.y, {
    wide: facing * (1 + squash),
    tall: 1 - squash,
    // Slower than three blinks a second, and never out of sight.
    opacity: safe > 0 ? 0.65 + tremble(moment, 2.8) * 0.3 : 1,
  });
}

export function drawGhosts(view: View, moment: Moment, ghosts: readonly Ghost[]): void {
  for (const [index, ghost] of ghosts.entries()) {
    const at = between(moment, ghost.from, ghost);
    if (!view.shows(at.x, at.y)) continue;
    const motion = Object.hasOwn(FRAMES, ghost.pose ?? '') ? (ghost.pose as Motion) : 'run';
    const facing = (ghost.facing ?? 1) < 0 ? -1 : 1;
    const colour = ghost.isLive ? '#fda4af' : '#a5f3fc';
    const frame = heroFrame(
      view,
      motion,
      phaseOf(motion, at, facing, moment.seconds),
      false,
      fade(ghost.isLive ? '#f43f5e' : '#38bdf8', 0.45),
    );
    view.pose(frame, at.x, at.y, { wide: facing, opacity: ghost.isLive ? 0.75 : 0.62 });
    // At the start they all stand together.
    view.pose(labelStamp(view, ghost.name, colour), at.x, at.y - 1.45 - (index % 3) * 0.36, {
      opacity: 0.85,
    });
  }
}

export function drawRival(view: View, moment: Moment): void {
  const { level, state, previous } = moment;
  if (!state.rival || !view.shows(state.rival.x / TILE, state.rival.y / TILE)) return;
  const { x, y } = between(moment, previous.rival, state.rival);
  const stride = wave(moment, 3);
  view.pose(spriteStamp(view, 'rival', 52), x, y - Math.abs(stride) * 0.1, {
    wide: state.rival.facing,
    turn: stride * 0.1,
  });
  view.put(labelStamp(view, level.rival?.name ?? '', RIVAL), x, y - 1.35);
}
