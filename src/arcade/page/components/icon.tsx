import type { ReactElement } from 'react';

/** Drawn, because a phone's fonts may lack these signs or turn them into emoji. */
const PATHS = {
  left: 'M16 4v16L4 12z',
  right: 'M8 4v16l12-8z',
  up: 'M12 3l9 10h-6v8H9v-8H3z',
  down: 'M4 8h16l-8 12z',
  shoot: 'M16 7a5 5 0 110 10 5 5 0 010-10zM2 11h7v2H2zm2-4h6v2H4zm0 8h6v2H4z',
  pause: 'M6 4h4v16H6zm8 0h4v16h-4z',
  heart: 'M12 21C5 16 2 12.5 2 8.5A5.2 5.2 0 0112 6a5.2 5.2 0 0110 2.5c0 4-3 7.5-10 12.5z',
  star: 'M12 2l3 7 7 .5-5.5 5 2 7.5-6.5-4-6.5 4 2-7.5L2 9.5 9 9z',
  gem: 'M7 3h10l5 6-10 13L2 9z',
  lock: 'M7 10V7a5 5 0 0110 0v3h2v11H5V10zm2 0h6V7a3 3 0 00-6 0z',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): ReactElement {
  return (
    <svg className={`icon ${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} fillRule="evenodd" />
    </svg>
  );
}
