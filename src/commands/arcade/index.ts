import type { Feature } from '../feature.ts';
import { arcadeScoreBoard, arcadeTimeBoard } from './boards.ts';
import { arcadeData, expireResults } from './personal-data.ts';

/** What the chat knows of the real-time games. The page and its server are in `src/arcade`. */
export const arcadeFeature: Feature = {
  boards: [arcadeScoreBoard, arcadeTimeBoard],
  data: arcadeData,
  start: expireResults,
};
