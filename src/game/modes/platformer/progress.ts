import type { Campaign } from '../../kernel/campaign.ts';
import { isSet } from '../../kernel/flags.ts';
import type { Game } from '../../kernel/state.ts';
import { settingsOf } from './looks.ts';
import { hasWonLevel, recordOf } from './records.ts';

/** The levels of the story, in order. */
export function storyOf({ about, levels }: Campaign): string[] {
  const story = new Set([about.start]);
  for (const id of story) story.add(levels[id]?.next ?? id);
  return [...story];
}

/** The first level that the player has not yet gone on from. */
export function frontierOf({ campaign, state }: Game): string {
  const story = storyOf(campaign);
  return story.find((id) => !isSet(state, `passed:${id}`)) ?? (story.at(-1) as string);
}

export function pickableLevels({ campaign, state }: Game): string[] {
  if (!settingsOf(campaign).picker) return [];
  const story = storyOf(campaign);
  const isComplete = story.every((id) => !campaign.levels[id]?.secret || recordOf(state, id).hasSecret);
  const bonuses = Object.keys(campaign.levels).filter((id) => campaign.levels[id]?.bonus);
  return [...story.filter((id) => isSet(state, `seen:${id}`)), ...(isComplete ? bonuses : [])];
}

export function unwonBonuses(game: Game): string[] {
  return pickableLevels(game).filter((id) => game.campaign.levels[id]?.bonus && !hasWonLevel(game.state, id));
}
