import type { Campaign } from '../game/campaign/schema/campaign.ts';
import type { Refusal } from '../game/kernel/choice.ts';
import type { Chart } from '../game/kernel/mode.ts';
import type { PlayStyle } from '../game/kernel/state.ts';
import type { View } from '../game/kernel/view.ts';
import type { Run, ScreenHandle } from '../store/runs.ts';
import type { Slot } from '../store/saves.ts';
import type { Finale } from './finale.ts';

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

/** Actions that throw something away, and so ask first. */
export type Discarding =
  | { type: 'save' | 'load'; slot: number; confirmed?: boolean }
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
  /** Without a `messageId` the screen is posted anew. */
  screen: Omit<ScreenHandle, 'private'> & { private?: boolean };
  /** Called once the turn is stored, and awaited so that a run's screens go out in order. */
  show(display: Display): Promise<Pick<ScreenHandle, 'followUpId'>>;
}

type SaveMenu =
  | { kind: 'slots'; slots: Slot[]; saveBarred?: string; loadBarred?: string }
  | { kind: 'confirm'; action: Discarding; warning: string };

export type Menu = { kind: 'bag' } | { kind: 'map'; chart: Chart } | SaveMenu;

/** The save menus also serve a game that cannot be opened, which has no view. */
export type Page =
  | { kind: 'game'; view: View; finale?: Finale }
  | { kind: 'bag'; view: View }
  | { kind: 'map'; view: View; chart: Chart }
  | (SaveMenu & { view?: View });

export interface Notice extends Refusal {
  tone?: 'done' | 'quiet';
}

export interface Display {
  run: Run;
  campaign: Campaign;
  page: Page;
  notice?: Notice;
}

/** An answer that leaves the run's screen alone. */
export type Aside =
  | { kind: 'note'; notice: Notice; slots?: Slot[] }
  | { kind: 'stranger' | 'help' | 'leaderboard'; campaign: Campaign; run: Run }
  | { kind: 'share'; campaign: Campaign; run: Run; view: View };

/** Reaches a run's message when there is no interaction to answer. Neither method may reject. */
export interface Messenger {
  /** False if the edit failed in a way that a later try might not. */
  redraw(display: Display): Promise<boolean>;
  remove(screens: ScreenHandle[]): Promise<void>;
}

export interface NewRecord {
  serverId: string;
  campaign: Campaign;
  isParty: boolean;
  name: string;
  score: number;
}

/** Hears of a finished game that has taken first place. */
export interface Announcer {
  newRecord(record: NewRecord): void;
}
