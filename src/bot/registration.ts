import {
  type APIApplication,
  type APIApplicationCommand,
  ApplicationCommandType,
  ApplicationIntegrationType,
  EntryPointCommandHandlerType,
  InteractionContextType,
  type REST,
  type RESTPutAPIApplicationCommandsJSONBody,
  Routes,
} from 'discord.js';
import type { Logger } from 'pino';

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 5 * 60_000;

type Commands = RESTPutAPIApplicationCommandsJSONBody;

function forServersAlone(commands: Commands): object[] {
  return commands.map((command) => ({
    ...command,
    integration_types: [ApplicationIntegrationType.GuildInstall],
    contexts: command.contexts?.filter((context) => context !== InteractionContextType.PrivateChannel),
  }));
}

/** Tells Discord the bot's commands, for as long as that takes. Those of the last start work meanwhile. */
export class Registration {
  /** False once Discord has said that User Install is off in the Developer Portal. */
  allowsUserInstall = true;
  private readonly rest: REST;
  private readonly log: Logger;
  private readonly handlesEntryPoint: boolean;
  private retry?: NodeJS.Timeout;
  private isStopped = false;

  constructor(rest: REST, log: Logger, handlesEntryPoint: boolean) {
    this.handlesEntryPoint = handlesEntryPoint;
    this.rest = rest;
    this.log = log;
  }

  /** Resolves after the first attempt, and never rejects. */
  async register(applicationId: string, commands: Commands, retryMs = FIRST_RETRY_MS): Promise<void> {
    const route = Routes.applicationCommands(applicationId);
    try {
      const application = (await this.rest.get(Routes.currentApplication())) as APIApplication;
      this.allowsUserInstall =
        ApplicationIntegrationType.UserInstall in (application.integration_types_config ?? {});
      // A command may name only the kinds of install that its application allows.
      const allowed = this.allowsUserInstall ? commands : forServersAlone(commands);
      await this.rest.put(route, { body: [...allowed, ...(await this.entryPoints(route))] });
      if (this.retry) this.log.info('The commands are registered');
    } catch (error) {
      if (this.isStopped) return;
      this.log.warn({ err: error, retryMs }, 'The commands could not be registered; trying again');
      const nextMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
      this.retry = setTimeout(() => void this.register(applicationId, commands, nextMs), retryMs);
    }
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.retry);
  }

  /** Enabling Activities creates such a command, and Discord refuses a list that leaves it out. */
  private async entryPoints(route: `/${string}`): Promise<object[]> {
    const query = new URLSearchParams({ with_localizations: 'true' });
    const registered = (await this.rest.get(route, { query })) as APIApplicationCommand[];
    // Left to Discord, a launch would pass by a server's settings.
    const handling = this.handlesEntryPoint && { handler: EntryPointCommandHandlerType.AppHandler };
    return registered
      .filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint)
      .map(({ application_id, version, ...definition }) => ({ ...definition, ...handling }));
  }
}
