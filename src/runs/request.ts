import type { Slot } from '../commands/saves/queries.ts';
import type { Campaign } from '../game/kernel/campaign.ts';
import type { Refusal } from '../game/kernel/choice.ts';
import type { MapView } from '../game/kernel/mode.ts';
import type { PlayStyle } from '../game/kernel/state.ts';
import type { View } from '../game/kernel/view.ts';
import type { Finale } from '../sessions/finale.ts';
import type { MessageHandle, Run } from './queries.ts';

export interface Player {
  serverId: string;
  userId: string;
  name: string;
  /** `guild_id >> 22`, from which any shard count gives the shard. */
  shardKey: number;
}

export interface NewGame {
  style?: PlayStyle;
  seed?: number;
}

export interface StartRequest extends NewGame {
  campaignId: string;
  private?: boolean;
  party?: boolean;
  /** Whose picker it is. For them the game takes the picker's place. */
  askerId?: string;
}

/** Actions that throw something away, and so ask first. */
export type Discarding =
  | { type: 'save' | 'load'; slot: number; confirmed?: boolean }
  | { type: 'switch'; to: StartRequest; confirmed?: boolean }
  | ({ type: 'new'; confirmed?: boolean } & NewGame);

export type Action =
  | { type: 'look'; notice?: Notice }
  | { type: 'bag' | 'map' | 'slots' | 'help' | 'leaderboard' | 'join' | 'leave' | 'share' }
  | { type: 'choose'; id: string; text?: string }
  | { type: 'type'; text: string }
  | Discarding;

/** One interaction of a player with a run. */
export interface Visit {
  player: Player;
  interactionId: string;
  /** The revision on the button that was pressed. A slash command has none. */
  revision?: number;
  /** The riddle that was open when a text box was. While it still is, the revision does not matter. */
  riddleKey?: string;
  isFromBox?: boolean;
  /** Given when the player says how they want to be seen from now on. */
  wantsPrivate?: boolean;
  /** Without a `messageId` the screen is posted anew. */
  screen: MessageHandle;
  /** One of these is called once the turn is stored: `skip` if a newer turn is about to be shown instead. */
  show(display: Display): Promise<Pick<MessageHandle, 'followUpId'>>;
  skip(): Promise<Pick<MessageHandle, 'followUpId'>>;
}

type SaveMenu =
  | { kind: 'slots'; slots: Slot[]; saveBarred?: string; loadBarred?: string }
  | { kind: 'confirm'; action: Discarding; warning: string };

export type Menu = { kind: 'bag' } | { kind: 'map'; chart: MapView } | SaveMenu;

/** The save menus also serve a game that cannot be opened, which has no view. */
export type Page =
  | { kind: 'game'; view: View; finale?: Finale }
  | { kind: 'bag'; view: View }
  | { kind: 'map'; view: View; chart: MapView }
  | (SaveMenu & { view?: View });

export interface Notice extends Refusal {
  tone?: 'done' | 'quiet' | 'plain';
}

export interface Display {
  run: Run;
  campaign: Campaign;
  page: Page;
  notice?: Notice;
  /** The moment from which the time left on a clock is stated. */
  shownAt: number;
  /** It goes to one player in private, beside the run's own message. */
  isCopy?: boolean;
  /** It is late already, and goes without its picture. */
  isHurried?: boolean;
}

/** An answer that leaves the run's screen alone. */
export type Aside =
  | { kind: 'note'; notice: Notice; slots?: Slot[] }
  | { kind: 'stranger' | 'help' | 'leaderboard'; campaign: Campaign; run: Run }
  | { kind: 'share'; campaign: Campaign; run: Run; view: View }
  | { kind: 'start'; request: StartRequest };

/** Only `failed` may go better another time. */
export type Redrawn = 'shown' | 'unreachable' | 'failed';

/** Reaches a run's message when there is no interaction to answer. Neither method may reject. */
export interface Messenger {
  redraw(display: Display): Promise<Redrawn>;
  remove(screens: MessageHandle[]): Promise<void>;
}

export interface NewRecord {
  serverId: string;
  campaign: Campaign;
  isParty: boolean;
  name: string;
  score: number;
}

/** Hears of a won game that has taken first place. */
export interface Announcer {
  newRecord(record: NewRecord): void;
}
