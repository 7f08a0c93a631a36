import { createActor } from '../../../game/arcade/actors/create.ts';
import type { ActorKind } from '../../../game/arcade/state.ts';
import { drawActors } from './actors.ts';
import { drawBoss, paintBossAhead } from './boss.ts';
import { Effects, paintParticlesAhead } from './effects.ts';
import { drawGoals } from './goals.ts';
import { FRAMES, heroFrame, type Motion } from './hero-frames.ts';
import type { Moment } from './moment.ts';
import { drawRival } from './runners.ts';
import type { Terrain } from './terrain.ts';
import type { View } from './view.ts';

const THROWN: ActorKind[] = ['shot', 'bolt', 'wave', 'barrel', 'blast', 'jet'];

/** Paints now what would otherwise be painted in mid-play, and hold up a frame. It leaves the canvas dirty. */
export function warmUp(view: View, terrain: Terrain, moment: Moment): void {
  const { level, state } = moment;
  for (const motion of Object.keys(FRAMES) as Motion[])
    for (let frame = 0; frame < FRAMES[motion]; frame++)
      for (const isFiring of [false, true]) heroFrame(view, motion, (frame + 0.5) / FRAMES[motion], isFiring);
  const kinds = new Set([...THROWN, ...level.spawns.map(({ kind }) => kind)]);
  const actors = [...kinds].flatMap((kind) =>
    (['windUp', 'attack'] as const).map((mode) => ({ ...createActor(-1, kind, state.hero, 1), mode })),
  );
  const effects = new Effects(level);
  view.everywhere(() => {
    drawActors(view, { ...moment, state: { ...state, actors } });
    terrain.draw(moment, effects);
    drawBoss(view, moment, effects);
    drawRival(view, moment);
    drawGoals(view, moment, effects);
    drawGoals(view, { ...moment, state: { ...state, isExitOpen: true, checkpoint: 0 } }, effects);
  });
  paintParticlesAhead(view);
  paintBossAhead(view, level);
  view.finishStamps();
}
