import type { Feature } from '../feature.ts';

/** What the chat knows of the real-time games. The page and its server are in `src/arcade`. */
export const arcadeFeature: Feature = {};
