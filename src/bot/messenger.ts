import {
  type Client,
  DiscordAPIError,
  type REST,
  RESTJSONErrorCodes,
  type RouteLike,
  Routes,
} from 'discord.js';
import type { Logger } from 'pino';
import type { Studio } from '../art/studio.ts';
import { editOf, requestOf } from '../commands/requests.ts';
import { tokenRestOf } from '../commands/token-rest.ts';
import { hasCode } from '../screens/discord-errors.ts';
import { sendIllustrated } from '../screens/illustrate.ts';
import type { Servers } from '../sessions/servers.ts';
import type { Display, Messenger, Redrawn } from '../sessions/visit.ts';
import type { ScreenHandle } from '../store/runs.ts';

const TOKEN_LIFE_MS = 15 * 60_000;

type Attempt = (rest: REST, route: RouteLike, auth: boolean, screens: ScreenHandle[]) => Promise<unknown>;

/** Edits and removes a run's message through the tokens that its row remembers. */
export class DiscordMessenger implements Messenger {
  private readonly client: Client;
  private readonly log: Logger;
  private readonly servers: Servers;
  private readonly studio?: Studio;

  constructor(client: Client, log: Logger, servers: Servers, studio?: Studio) {
    this.servers = servers;
    this.studio = studio;
    this.client = client;
    this.log = log;
  }

  async redraw(display: Display): Promise<Redrawn> {
    const { run } = display;
    // Text says all that a picture does, so it also serves when the settings cannot be read.
    const { picturesOff } = await this.servers.settings(run.serverId).catch(() => ({ picturesOff: true }));
    const studio = picturesOff ? undefined : this.studio;
    return this.reach(run.presence.screens, (rest, route, auth, screens) => {
      // The older token may own a public message where the newest owned a private one.
      const shown = { ...display, run: { ...run, presence: { ...run.presence, screens } } };
      return sendIllustrated(studio, shown, (screen, upload) =>
        rest.patch(route, requestOf(editOf(screen, upload), upload, auth)),
      );
    });
  }

  async remove(screens: ScreenHandle[]): Promise<void> {
    await this.reach(screens, (rest, route, auth) => rest.delete(route, { auth }));
  }

  /** Tries each way to the message once, newest first. Discord bans addresses that keep sending dead tokens. */
  private async reach(screens: ScreenHandle[], attempt: Attempt): Promise<Redrawn> {
    const applicationId = this.client.application?.id ?? '';
    const byToken = screens
      .filter(({ issuedAt }) => Date.now() - issuedAt < TOKEN_LIFE_MS)
      .map(
        (screen) => (): Promise<unknown> =>
          attempt(
            tokenRestOf(this.client),
            Routes.webhookMessage(applicationId, screen.token, screen.followUpId),
            false,
            [screen],
          ),
      );
    const [newest] = screens;
    const route =
      newest?.messageId && !newest.private && Routes.channelMessage(newest.channelId, newest.messageId);
    const byChannel = route ? [(): Promise<unknown> => attempt(this.client.rest, route, true, screens)] : [];

    for (const send of [...byToken, ...byChannel]) {
      try {
        await send();
        return 'shown';
      } catch (error) {
        const { UnknownWebhook, InvalidWebhookToken, UnknownMessage, MissingAccess } = RESTJSONErrorCodes;
        if (hasCode(error, UnknownWebhook, InvalidWebhookToken, UnknownMessage, MissingAccess)) continue;
        this.log.warn({ err: error }, 'A message could not be changed');
        // What Discord refuses once it will refuse again.
        return error instanceof DiscordAPIError ? 'unreachable' : 'failed';
      }
    }
    return 'unreachable';
  }
}
