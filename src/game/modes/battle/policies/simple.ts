import { gameOf } from '../../../combat/overlay.ts';
import { magazineOf } from '../../../inventory/items.ts';
import type { Choice } from '../../../kernel/choice.ts';
import { partsOf } from '../../../kernel/choice.ts';
import type { Game } from '../../../kernel/state.ts';
import { topFrame } from '../../../kernel/state.ts';
import { best, bestCure } from '../../../solve/packing.ts';
import type { BattleFrame } from '../frame.ts';
import { heroDamage, wouldCancel, wouldPrime, wouldShatter } from '../frame.ts';

const LOW_SHARE = 0.3;

function cureIfLow(game: Game, open: Choice[]): Choice | undefined {
  const { health, maxHealth } = game.state.hero;
  return health < maxHealth * LOW_SHARE ? bestCure(game, open) : undefined;
}

function moveIdOf({ id }: Choice): string {
  const [verb, object] = partsOf(id);
  return verb === 'move' ? object : '';
}

/** The open attack that does most by this measure, or the reload of an empty gun that would do more. */
function strongest(game: Game, open: Choice[], damageOf: (moveId: string) => number): Choice | undefined {
  const damage = (choice: Choice): number => {
    const [verb, id] = partsOf(choice.id);
    if (verb === 'move') return damageOf(id);
    if (verb !== 'reload' || magazineOf(game, id)?.loaded !== 0) return 0;
    return damageOf(Object.entries(game.campaign.moves).find(([, { weapon }]) => weapon === id)?.[0] ?? '');
  };
  return best(
    open.filter((choice) => !game.campaign.moves[moveIdOf(choice)]?.flees),
    damage,
  );
}

/** The strongest attack, whatever is shown, and a potion when low. */
export function trivial({ campaign, state }: Game, open: Choice[]): Choice | undefined {
  const game = gameOf(campaign, state);
  return cureIfLow(game, open) ?? strongest(game, open, (id) => game.campaign.moves[id]?.damage ?? 0);
}

/** Braces against a heavy blow, answers what has an answer, and otherwise does the most damage that it can. */
export function fixedAnswers({ campaign, state }: Game, open: Choice[]): Choice | undefined {
  const game = gameOf(campaign, state);
  const frame = topFrame(state) as BattleFrame;
  const damageOf = (id: string): number => heroDamage(game, frame, id);
  const answers = (test: (id: string) => unknown): Choice | undefined =>
    best(
      open.filter((choice) => moveIdOf(choice) && test(moveIdOf(choice))),
      (choice) => damageOf(moveIdOf(choice)),
    );
  return (
    cureIfLow(game, open) ??
    answers((id) => game.campaign.moves[id]?.braces) ??
    answers((id) => wouldCancel(game, frame, id, damageOf(id))) ??
    answers((id) => damageOf(id) > 0 && (wouldPrime(game, frame, id) || wouldShatter(game, frame, id))) ??
    strongest(game, open, damageOf)
  );
}
