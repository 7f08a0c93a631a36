import { createActor } from '../../../game/arcade/actors/create.ts';
import type { ActorKind } from '../../../game/arcade/state.ts';
import { drawActors } from './actors.ts';
import { paintBossAhead } from './boss.ts';
import { FRAMES, heroFrame, type Motion } from './hero-frames.ts';
import type { Moment } from './moment.ts';
import type { View } from './view.ts';

const THROWN: ActorKind[] = ['shot', 'bolt', 'wave', 'barrel', 'blast', 'jet'];

/** Paints now what would otherwise be painted in mid-play, and hold up a frame. It leaves the canvas dirty. */
export function warmUp(view: View, moment: Moment): void {
  const { level, state } = moment;
  for (const motion of Object.keys(FRAMES) as Motion[])
    for (let frame = 0; frame < FRAMES[motion]; frame++)
      for (const isFiring of [false, true]) heroFrame(view, motion, (frame + 0.5) / FRAMES[motion], isFiring);
  const kinds = new Set([...THROWN, ...level.spawns.map(({ kind }) => kind)]);
  const actors = [...kinds].flatMap((kind) =>
    (['windUp', 'attack'] as const).map((mode) => ({ ...createActor(-1, kind, state.hero, 1), mode })),
  );
  drawActors(view, { ...moment, state: { ...state, actors } });
  paintBossAhead(view, level);
  view.finishStamps();
}
