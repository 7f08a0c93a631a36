import type { Controls } from '../input/controls.ts';
import type { Account } from './account.ts';
import type { Outbox } from './outbox.ts';
import type { RaceLink } from './race-link.ts';

/** What lasts for the whole visit, whichever game is open. */
export interface Services {
  account: Account;
  controls: Controls;
  outbox: Outbox;
  races: RaceLink;
}
