import { start } from '../../game/engine.ts';
import { type Campaign, entry } from '../../game/kernel/campaign.ts';
import type { Picture } from '../../game/kernel/picture.ts';
import { dialoguePicture } from '../../game/modes/dialogue/picture.ts';
import { MODES } from '../../game/modes/index.ts';
import { freshFrame } from '../../game/modes/platformer/frame.ts';
import { layoutOf } from '../../game/modes/platformer/layout.ts';
import { levelPicture } from '../../game/modes/platformer/picture.ts';
import type { PlatformerPicture } from '../../game/modes/platformer/picture-data.ts';
import { playMove } from '../../game/modes/platformer/playing.ts';
import { storyOf } from '../../game/modes/platformer/records.ts';
import { search } from '../../game/modes/platformer/solver/search.ts';

/** A level's start, and the picture after each click of its shortest solution. */
export function solutionPictures(
  campaign: Campaign,
  id: string,
): [PlatformerPicture, ...PlatformerPicture[]] {
  const layout = layoutOf(entry(campaign, 'levels', id));
  const frame = freshFrame(id, layout);
  const turn = { campaign, state: { ...start(campaign, 1), frames: [frame] }, events: [], modes: MODES };
  const first = levelPicture(turn, frame);
  const { way = [] } = search(layout, frame.position, 'exit');
  const later = way.map(({ move }) => {
    playMove(turn, frame, move);
    return levelPicture(turn, frame);
  });
  return [first, ...later];
}

/** In the order of the story: each level at its start, twice under way and won, among its dialogues. */
export function levelScenes(campaign: Campaign): (Picture | undefined)[] {
  const { stage } = campaign.about;
  if (!stage) return [];
  const told = new Set<string>();
  const tell = (id: string | undefined, beneath: PlatformerPicture): (Picture | undefined)[] => {
    if (id === undefined || told.has(id)) return [];
    told.add(id);
    const sequels = Object.values(entry(campaign, 'dialogues', id).options).map(({ next }) => next);
    return [dialoguePicture(campaign, id, beneath), ...sequels.flatMap((next) => tell(next, beneath))];
  };
  const ids = [...new Set([...storyOf(campaign), ...Object.keys(campaign.levels)])];
  return ids.flatMap((id) => {
    const { before, after } = entry(campaign, 'levels', id);
    const pictures = solutionPictures(campaign, id);
    const [first] = pictures;
    const at = (share: number): PlatformerPicture =>
      pictures[Math.floor((pictures.length - 1) * share)] ?? first;
    const paused: PlatformerPicture = { ...first, phase: 'paused', landings: [] };
    const extras = id === ids.at(-1) ? [paused, ...tell(stage.gameOver, first)] : [];
    return [...tell(before, first), ...[0, 0.45, 0.8, 1].map(at), ...tell(after, at(1)), ...extras];
  });
}
