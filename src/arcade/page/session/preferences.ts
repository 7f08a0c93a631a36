import { saved } from './saved.ts';

export const preferences = {
  isAssisted: saved('assist', false),
  hasSound: saved('sound', true),
  hasGhosts: saved('ghosts', true),
};

export const reducedMotion: MediaQueryList = matchMedia('(prefers-reduced-motion: reduce)');
