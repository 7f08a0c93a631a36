import type { Choice, Message, OpenModal, OptionValues, User } from '../discord/model.ts';
import type { RegisteredCommand } from '../discord/rules/commands.ts';

// What the page and the server say to each other over one WebSocket.

export const SOCKET_PATH = '/client';

/** A server's channel or, with no server, each player's own direct messages. */
export type Place = { id: string; server?: string; channel: string };

/** The two commands that the page offers without being asked. */
export type Shortcuts = { start: string; plainText: string };

export type Welcome = {
  players: User[];
  places: Place[];
  commands: readonly RegisteredCommand[];
  shortcuts: Shortcuts;
};

/** `command` names the slash command that the message answers. */
export type Post = Message & { command?: string };

export type Ask =
  | { type: 'sit'; playerId: string; placeId: string }
  | { type: 'command'; name: string; options: OptionValues }
  | { type: 'suggest'; name: string; option: string; typed: string; options: OptionValues }
  | { type: 'click'; messageId: string; customId: string; values?: string[] }
  | { type: 'submit'; fields: Record<string, string> }
  | { type: 'dismiss'; messageId: string };

export type Reply =
  | { kind: 'done' }
  | { kind: 'message' | 'update'; messageId: string }
  | { kind: 'modal'; modal: OpenModal }
  | { kind: 'choices'; choices: Choice[] }
  | { kind: 'refused'; reason: string };

export type News =
  | { type: 'welcome'; welcome: Welcome }
  | { type: 'history'; posts: Post[] }
  | { type: 'post'; post: Post }
  | { type: 'gone'; messageId: string }
  | { type: 'reply'; id: number; reply: Reply };
