import { ARCADE_PREFIX } from '../../ui/button-ids.ts';
import type { Feature } from '../feature.ts';
import { arcadeScoreBoard, arcadeTimeBoard } from './boards.ts';
import { arcadeCommand, openArcade } from './command.ts';
import { arcadeData, expireResults } from './personal-data.ts';

/** What the chat knows of the real-time games. The page and its server are in `src/arcade`. */
export const arcadeFeature: Feature = {
  commands: [arcadeCommand],
  entryPoint: openArcade,
  buttons: { [ARCADE_PREFIX]: (context, _click, [gameId]) => openArcade(context, gameId) },
  boards: [arcadeScoreBoard, arcadeTimeBoard],
  data: arcadeData,
  start: expireResults,
};
