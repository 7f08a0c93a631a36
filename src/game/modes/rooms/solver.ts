import type { Choice } from '../../kernel/choice.ts';
import { isSet } from '../../kernel/conditions.ts';
import { type Game, placeOf } from '../../kernel/state.ts';
import { errandAt } from '../../solve/errands.ts';
import { bestCure } from '../../solve/packing.ts';
import { dangerIn, interactablesIn, isGuarded, waysFrom } from './contents.ts';

function errandIn(game: Game, roomId: string): string | undefined {
  return errandAt(game, roomId, interactablesIn(game, roomId));
}

/** The first step toward the nearest room with something left to do. Guardians wait until there is none. */
function stepOnward(game: Game): { id: string; to: string } | undefined {
  const firstSteps = new Map<string, { id: string; to: string } | undefined>([
    [placeOf(game.state), undefined],
  ]);
  let towardGuardian: { id: string; to: string } | undefined;
  for (const [roomId, firstStep] of firstSteps) {
    for (const { direction, exit, shut, puzzle } of waysFrom(game, roomId)) {
      if (shut || (firstSteps.has(exit.to) && !puzzle)) continue;
      const step = firstStep ?? { id: `go:${direction}`, to: exit.to };
      if (isGuarded(game, exit.to)) {
        towardGuardian ??= step;
        continue;
      }
      const isNew = puzzle || !isSet(game.state, `seen:${exit.to}`);
      if (isNew || dangerIn(game, exit.to) || errandIn(game, exit.to)) return step;
      firstSteps.set(exit.to, step);
    }
  }
  return towardGuardian;
}

export function explore(game: Game, open: Choice[]): string | undefined {
  const errand = errandIn(game, placeOf(game.state));
  if (open.some(({ id }) => id === errand)) return errand;
  const step = stepOnward(game);
  const { health, maxHealth } = game.state.hero;
  const potion = bestCure(game, open);
  const needsHealing = step && dangerIn(game, step.to) && health < maxHealth / 2;
  return needsHealing && potion ? potion.id : step?.id;
}
