import type { ArcadeLevel } from '../../../game/arcade/level.ts';
import type { ArcadeState } from '../../../game/arcade/state.ts';
import { TICKS_PER_SECOND } from '../../../game/arcade/units.ts';
import type { Context2D } from '../../../render/canvas/backend.ts';
import { fade } from '../../../render/canvas/colours.ts';
import { INK, RED, themedScene } from '../../../render/platformer/theme.ts';
import { drawActors } from './actors.ts';
import { drawBoss } from './boss.ts';
import { Camera, tileSize } from './camera.ts';
import { Effects } from './effects.ts';
import { drawGoals } from './goals.ts';
import type { Moment } from './moment.ts';
import { drawBackdrop, drawMotes } from './parallax.ts';
import { drawPointers } from './pointers.ts';
import { drawGhosts, drawHero, drawRival, type Ghost } from './runners.ts';
import { Terrain } from './terrain.ts';
import { clamp, View } from './view.ts';
import { warmUp } from './warm-up.ts';

export interface DrawOptions {
  ghosts?: readonly Ghost[];
  reducedMotion?: boolean;
}

/** A canvas's size in its own pixels, and how many of them make one CSS pixel. */
export interface Screen {
  width: number;
  height: number;
  pixelRatio: number;
}

/** Draws a level as it is played. It needs no browser. */
export class LevelPainter {
  private readonly camera = new Camera();
  private readonly effects: Effects;
  private view: View;
  private terrain: Terrain;
  private isWarm = false;

  constructor(
    private readonly context: Context2D,
    private readonly level: ArcadeLevel,
    screen: Screen,
  ) {
    this.effects = new Effects(level);
    this.view = this.viewOf(screen);
    this.terrain = new Terrain(this.view, level);
  }

  resize(screen: Screen): void {
    this.release();
    this.isWarm = false;
    this.view = this.viewOf(screen);
    this.terrain = new Terrain(this.view, this.level);
  }

  release(): void {
    this.view.release();
  }

  /** For a tick that will not be drawn, so that its dust and sparks still appear. */
  notice(state: ArcadeState): void {
    this.effects.notice(state);
  }

  /** Moves the camera and the effects on, and draws nothing. */
  advance(previous: ArcadeState, state: ArcadeState, fraction: number, reducedMotion = false): Moment {
    const seconds = Math.max(0, state.tick - 1 + fraction) / TICKS_PER_SECOND;
    const moment = { level: this.level, previous, state, fraction, seconds, reducedMotion };
    this.notice(state);
    this.camera.follow(moment, this.view);
    return moment;
  }

  /** `fraction` is how far this frame is from the previous tick to the current one. */
  draw(previous: ArcadeState, current: ArcadeState, fraction: number, options: DrawOptions = {}): void {
    const { view, camera, effects, level } = this;
    const moment = this.advance(previous, current, fraction, options.reducedMotion);
    const { seconds, reducedMotion } = moment;
    const shake = effects.shake(moment);
    const lowest = level.height - view.rows;
    view.moveTo(camera.left + shake.x, Math.min(lowest, camera.top + shake.y));
    if (!this.isWarm) warmUp(view, this.terrain, moment);
    this.isWarm = true;
    drawBackdrop(view, clamp((lowest - camera.top) / Math.max(lowest, 12), 0, 1));
    if (!reducedMotion) drawMotes(view, seconds);
    this.terrain.draw(moment, effects);
    drawGoals(view, moment, effects);
    drawGhosts(view, moment, options.ghosts ?? []);
    drawRival(view, moment);
    drawBoss(view, moment, effects);
    drawActors(view, moment);
    effects.particles.draw(view, seconds);
    drawHero(view, moment, effects);
    drawPointers(view, moment);
    const flash = reducedMotion ? 0 : effects.fading('hurt', seconds, 0.25);
    if (flash > 0) view.tint(fade(RED, flash * 0.22));
    const dark = reducedMotion ? 0 : effects.fading('respawn', seconds, 0.25);
    if (dark > 0) view.tint(fade(INK, dark * 0.7));
  }

  private viewOf({ width, height, pixelRatio }: Screen): View {
    const scene = themedScene(this.context, this.level.art, this.level.colour);
    return new View(scene, width, height, tileSize(width, height, pixelRatio));
  }
}
