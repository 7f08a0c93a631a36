import { Hono } from 'hono';
import type { SocketHandler } from '../discord/listener.ts';
import { LocalDiscord, type Message } from '../discord/local-discord.ts';
import { Cast } from './cast.ts';
import { ownSiteOnly } from './guard.ts';
import { pageRoutes } from './page-routes.ts';
import { type Shortcuts, SOCKET_PATH } from './protocol.ts';
import { type Note, Visitor } from './visitor.ts';

export type PlaygroundOptions = {
  host: string;
  port: number;
  pageFolder: string;
  shortcuts: Shortcuts;
  /** Served beside the page. */
  routes: Hono;
};

/** Lets pages in, and passes on to them what happens in the local Discord. */
function reception(discord: LocalDiscord, shortcuts: Shortcuts): SocketHandler {
  const cast = new Cast(discord);
  const visitors = new Set<Visitor>();
  const notes = new Map<string, Note>();

  const show = (message: Message): void => {
    for (const visitor of visitors) visitor.show(message);
  };
  const annotate = (message: Message, note: Note): void => {
    notes.set(message.id, { ...notes.get(message.id), ...note });
    show(message);
  };
  const greet = (visitor: Visitor): void => {
    const { players, places } = cast;
    visitor.tell({ type: 'welcome', welcome: { players, places, shortcuts, commands: discord.commands } });
  };

  discord.on('message', show);
  // A page that reconnects during a launch waits until the bot can answer it.
  discord.on('ready', () => visitors.forEach(greet));
  discord.on('messageDelete', ({ id }) => {
    notes.delete(id);
    for (const visitor of visitors) visitor.tell({ type: 'gone', messageId: id });
  });

  return (socket): void => {
    const visitor = new Visitor(socket, { discord, cast, notes, annotate });
    visitors.add(visitor);
    socket.on('close', () => visitors.delete(visitor));
    if (discord.isReady) greet(visitor);
  };
}

/** A local Discord with people in it, and a page on the same port that is its client. */
export function startPlayground(options: PlaygroundOptions): Promise<LocalDiscord> {
  const { host, port, pageFolder, shortcuts, routes } = options;
  return LocalDiscord.start({
    host,
    port,
    guard: ownSiteOnly(host),
    extend: (discord) => ({
      routes: new Hono().route('/', routes).route('/', pageRoutes(pageFolder)),
      sockets: { [SOCKET_PATH]: reception(discord, shortcuts) },
    }),
  });
}
