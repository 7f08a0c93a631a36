import { view } from '../../game/engine.ts';
import type { LoadedRun } from '../../runs/loaded-run.ts';
import { isReadable } from '../../runs/loaded-run.ts';
import type { Plan } from '../../runs/plan.ts';
import { note } from '../../runs/plan.ts';
import { actionOf } from '../../runs/run.ts';
import type { Context, Feature } from '../feature.ts';
import { isLastRunPrivate, playLastRun } from '../play-turn.ts';
import { bagMenu } from './screen.ts';

function planBag(_context: Context, loaded: LoadedRun): Plan {
  if (!isReadable(loaded)) return {};
  const shown = view(loaded.campaign, loaded.game.state);
  return shown.lacksBagAndMap ? note('There is no bag in this game.') : { menu: bagMenu(shown) };
}

export const inventoryFeature: Feature = {
  commands: [
    {
      name: 'inventory',
      define: (builder) => builder.setDescription('See what you carry, and use or drop it'),
      run: (context) => playLastRun(context, actionOf('bag')),
      ignoresChannels: 'in battle',
      isPrivatePlay: isLastRunPrivate,
    },
  ],
  actions: { bag: { plan: planBag } },
};
