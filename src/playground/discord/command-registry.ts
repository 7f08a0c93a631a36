import { ApplicationCommandType, ApplicationIntegrationType } from 'discord.js';
import { invalidForm, parseForm, refusal } from './errors.ts';
import { commandList, type RegisteredCommand } from './rules/commands.ts';
import type { WallClock } from './wall-clock.ts';

function hasEntryPoint(commands: readonly { type: ApplicationCommandType }[]): boolean {
  return commands.some(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
}

/** The application's global commands. */
export class CommandRegistry {
  commands: readonly RegisteredCommand[] = [];
  /** The kinds of install that are ticked in the Developer Portal. */
  installTypes: readonly number[] = [
    ApplicationIntegrationType.GuildInstall,
    ApplicationIntegrationType.UserInstall,
  ];
  readonly #applicationId: string;
  readonly #clock: WallClock;
  readonly #onChanged: () => void;

  constructor(applicationId: string, clock: WallClock, onChanged: () => void) {
    this.#applicationId = applicationId;
    this.#clock = clock;
    this.#onChanged = onChanged;
  }

  /** A command that keeps its name keeps its id, so that mentions of it go on working. */
  overwrite(body: unknown): readonly RegisteredCommand[] {
    const given = parseForm(commandList, body);
    if (hasEntryPoint(this.commands) && !hasEntryPoint(given)) throw refusal('entryPointDropped');
    const index = given.findIndex((each) =>
      each.integration_types?.some((type) => !this.installTypes.includes(type)),
    );
    if (index >= 0) {
      const message = 'The application does not support this integration type';
      throw invalidForm([{ path: [index, 'integration_types'], code: 'BASE_TYPE_CHOICES', message }]);
    }
    this.commands = given.map((command) => {
      const before = this.commands.find(({ type, name }) => type === command.type && name === command.name);
      const version = this.#clock.nextId();
      return { ...command, id: before?.id ?? version, application_id: this.#applicationId, version };
    });
    this.#onChanged();
    return this.commands;
  }
}
