import { chart, view } from '../../game/engine.ts';
import type { LoadedRun } from '../../runs/loaded-run.ts';
import { isReadable } from '../../runs/loaded-run.ts';
import type { Plan } from '../../runs/plan.ts';
import { note } from '../../runs/plan.ts';
import { actionOf } from '../../runs/run.ts';
import type { Context, Feature } from '../feature.ts';
import { isLastRunPrivate, playLastRun } from '../play-turn.ts';
import { mapMenu } from './screen.ts';

function planMap(_context: Context, loaded: LoadedRun): Plan {
  if (!isReadable(loaded)) return {};
  const { campaign, game } = loaded;
  const known = chart(campaign, game.state);
  return known
    ? { menu: mapMenu(view(campaign, game.state), known) }
    : note('There is no map of this place.');
}

export const mapFeature: Feature = {
  commands: [
    {
      name: 'map',
      define: (builder) => builder.setDescription('See where you have been, and travel back there'),
      run: (context) => playLastRun(context, actionOf('map')),
      isPrivatePlay: isLastRunPrivate,
    },
  ],
  actions: { map: { plan: planMap } },
};
