import type { Campaign } from '../kernel/campaign.ts';
import type { Game, GameState, PlayStyle } from '../kernel/state.ts';
import type { Monster } from './schema.ts';

const overlaid = new WeakMap<Campaign, Campaign>();

function overlay(campaign: Campaign, tactical: NonNullable<Campaign['tactical']>): Campaign {
  const moves = Object.entries(campaign.moves).map(([id, move]) => [id, { ...move, ...tactical.moves[id] }]);
  const monsters = Object.entries(campaign.monsters).map(([id, monster]): [string, Monster] => {
    const { harmedByAll, ...changes } = tactical.monsters[id] ?? {};
    return [id, { ...monster, ...changes, ...(harmedByAll && { onlyHarmedBy: undefined }) }];
  });
  return {
    ...campaign,
    about: { ...campaign.about, help: tactical.help },
    moves: { ...Object.fromEntries(moves), ...tactical.addedMoves },
    monsters: Object.fromEntries(monsters),
  };
}

/** The content as a style plays it, so that no rule has to ask which style it is in. */
export function campaignFor(campaign: Campaign, style: PlayStyle): Campaign {
  if (style !== 'tactical' || !campaign.tactical) return campaign;
  const known = overlaid.get(campaign);
  if (known) return known;
  const made = overlay(campaign, campaign.tactical);
  overlaid.set(campaign, made).set(made, made);
  return made;
}

export function gameOf(campaign: Campaign, state: GameState): Game {
  return { campaign: campaignFor(campaign, state.style), state };
}
