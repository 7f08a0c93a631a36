import { PermissionFlagsBits } from 'discord.js';
import type { Answer, Message } from '../../src/playground/discord/local-discord.ts';
import { componentsOf, messageOf, Player, textOf } from './player.ts';
import type { World } from './world.ts';

/** A member with Manage Server, whose screen is the settings panel. */
export class Manager extends Player {
  private panelId = '';

  static async open({ discord, server, channel }: World, permissions = PermissionFlagsBits.ManageGuild) {
    const user = discord.addUser('Mo');
    discord.grant(user, server, permissions);
    const manager = new Manager(discord, { user, channel });
    await manager.command('settings');
    return manager;
  }

  override get screen(): Message {
    return this.discord.message(this.panelId) as Message;
  }

  override read(answer: Answer): string {
    const message = messageOf(answer);
    if (componentsOf(message).some(({ custom_id }) => custom_id?.startsWith('settings|')))
      this.panelId = message.id;
    return textOf(message);
  }

  /** The values on offer in the selects whose ids start with `settings|name`. */
  optionsOf(name: string): string[] {
    return componentsOf(this.screen)
      .filter(({ custom_id }) => custom_id?.startsWith(`settings|${name}|`))
      .flatMap(({ options = [] }) => options.map(({ value }) => value));
  }

  /** Chooses in the select whose id starts with `settings|name`. */
  async pick(name: string, ...values: string[]): Promise<string> {
    const select = componentsOf(this.screen).find(({ custom_id }) =>
      custom_id?.startsWith(`settings|${name}|`),
    );
    if (!select?.custom_id) throw new Error(`No "${name}" select on:\n${this.text}`);
    return this.read(await this.discord.click(this.seat, this.screen, select.custom_id, values));
  }
}
