import { ApplicationCommandType, ApplicationIntegrationType, EntryPointCommandHandlerType } from 'discord.js';
import { invalidForm, parseForm, refusal } from './errors.ts';
import { commandList, type RegisteredCommand } from './rules/commands.ts';
import type { WallClock } from './wall-clock.ts';

export function isEntryPoint({ type }: { type: ApplicationCommandType }): boolean {
  return type === ApplicationCommandType.PrimaryEntryPoint;
}

/** The application's global commands. */
export class CommandRegistry {
  commands: readonly RegisteredCommand[] = [];
  /** The kinds of install that are ticked in the Developer Portal. */
  installTypes: readonly ApplicationIntegrationType[] = [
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

  get hasBotCommands(): boolean {
    return !this.commands.every(isEntryPoint);
  }

  /** The command that Discord makes when Activities are enabled. */
  addEntryPoint(): void {
    if (this.commands.some(isEntryPoint)) return;
    const id = this.#clock.nextId();
    const entryPoint: RegisteredCommand = {
      id,
      application_id: this.#applicationId,
      version: id,
      type: ApplicationCommandType.PrimaryEntryPoint,
      name: 'launch',
      name_localizations: null,
      description: 'Launch an activity',
      description_localizations: null,
      handler: EntryPointCommandHandlerType.DiscordLaunchActivity,
      integration_types: [...this.installTypes],
      contexts: [0, 1, 2],
    };
    this.commands = [...this.commands, entryPoint];
  }

  /** A command that keeps its name keeps its id, so that mentions of it go on working. */
  overwrite(body: unknown): readonly RegisteredCommand[] {
    const given = parseForm(commandList, body);
    if (this.commands.some(isEntryPoint) && !given.some(isEntryPoint)) throw refusal('entryPointDropped');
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
