import {
  type Client,
  DiscordAPIError,
  type REST,
  RESTJSONErrorCodes,
  type RouteLike,
  Routes,
} from 'discord.js';
import type { Logger } from 'pino';
import type { Servers } from '../commands/settings/servers.ts';
import type { RenderPool } from '../render/render-pool.ts';
import type { Display, Redrawn } from '../runs/display.ts';
import type { MessageHandle } from '../runs/run.ts';
import type { Screen } from '../ui/components.ts';
import type { ScreenMessenger } from '../ui/discord.ts';
import { hasCode } from '../ui/discord-errors.ts';
import { sendIllustrated } from '../ui/illustrate.ts';
import { editOf, requestOf } from './requests.ts';
import { tokenRestOf } from './token-rest.ts';

const TOKEN_LIFE_MS = 15 * 60_000;

type Attempt = (rest: REST, route: RouteLike, auth: boolean, handles: MessageHandle[]) => Promise<unknown>;

/** Edits and removes a run's message through the tokens that its row remembers. */
export class DiscordMessenger implements ScreenMessenger {
  private readonly client: Client;
  private readonly log: Logger;
  private readonly servers: Servers;
  private readonly renderPool?: RenderPool;

  constructor(client: Client, log: Logger, servers: Servers, renderPool?: RenderPool) {
    this.servers = servers;
    this.renderPool = renderPool;
    this.client = client;
    this.log = log;
  }

  async redraw(display: Display): Promise<Redrawn> {
    const { run } = display;
    // Text says all that a picture does, so it also serves when the settings cannot be read.
    const { picturesOff } = await this.servers.settings(run.serverId).catch(() => ({ picturesOff: true }));
    const renderPool = picturesOff ? undefined : this.renderPool;
    return this.reach(run.messageState.handles, (rest, route, auth, handles) => {
      // The older token may own a public message where the newest owned a private one.
      const shown = { ...display, run: { ...run, messageState: { ...run.messageState, handles } } };
      return sendIllustrated(renderPool, shown, (screen, upload) =>
        rest.patch(route, requestOf(editOf(screen, upload), upload, auth)),
      );
    });
  }

  edit(handles: MessageHandle[], screen: Screen): Promise<Redrawn> {
    return this.reach(handles, (rest, route, auth) => rest.patch(route, { auth, body: editOf(screen) }));
  }

  async remove(handles: MessageHandle[]): Promise<void> {
    await this.reach(handles, (rest, route, auth) => rest.delete(route, { auth }));
  }

  /** Tries each way to the message once, newest first. Discord bans addresses that keep sending dead tokens. */
  private async reach(handles: MessageHandle[], attempt: Attempt): Promise<Redrawn> {
    const applicationId = this.client.application?.id ?? '';
    const byToken = handles
      .filter(({ issuedAt }) => Date.now() - issuedAt < TOKEN_LIFE_MS)
      .filter(({ isFollowUp, followUpId }) => !isFollowUp || followUpId)
      .map(
        (handle) => (): Promise<unknown> =>
          attempt(
            tokenRestOf(this.client),
            Routes.webhookMessage(applicationId, handle.token, handle.followUpId),
            false,
            [handle],
          ),
      );
    const [newest] = handles;
    const route =
      newest?.messageId &&
      !newest.private &&
      !newest.tokenOnly &&
      Routes.channelMessage(newest.channelId, newest.messageId);
    const byChannel = route ? [(): Promise<unknown> => attempt(this.client.rest, route, true, handles)] : [];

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
