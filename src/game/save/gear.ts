import { addItem, takesSlot } from '../inventory/items.ts';
import { type Campaign, entry } from '../kernel/campaign.ts';
import { partsOf } from '../kernel/choice.ts';
import { holds } from '../kernel/conditions.ts';
import type { Effect } from '../kernel/script.ts';
import { addTo, type Game } from '../kernel/state.ts';

/** What today's content does at the moment when this flag is set. */
function effectsBehind(campaign: Campaign, flag: string): Effect[] | undefined {
  const [kind, path] = partsOf(flag);
  const [id = '', part] = path.split('/');
  const place = campaign.rooms[id] ?? campaign.places[id];
  const dialogue = campaign.dialogues[id];
  const option = dialogue?.options[part ?? ''];
  const byKind: Record<string, Effect[] | undefined> = {
    seen: place?.first,
    used: (part ? place?.things[part] : campaign.caches[id])?.first,
    passed: campaign.rooms[id]?.gate?.reward,
    slain: campaign.roamers[id]?.loot,
    solved: campaign.puzzles[id]?.solved,
    heard: dialogue?.first,
    chose: option?.first,
    won: option?.won,
  };
  return byKind[kind];
}

/**
 * Gives back the weapons, spells and keys that the story so far has handed out. They are given only once,
 * so a game that lost one to a change of its id could never be won.
 */
export function restoreGear(game: Game): void {
  const { campaign, state } = game;
  const earned = { ...campaign.about.hero.items };
  const effects = state.flags.flatMap((flag) => effectsBehind(campaign, flag) ?? []);
  for (const { give, remove, count, when } of effects) {
    if (give && holds(state, when)) addTo(earned, give, count);
    if (remove) addTo(earned, remove, -count);
  }
  for (const id of Object.keys(earned)) {
    if (!(id in state.hero.items) && !takesSlot(entry(campaign, 'items', id))) addItem(game, id, 1);
  }
}
