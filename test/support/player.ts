import { MessageFlags } from 'discord.js';
import type {
  Answer,
  LocalDiscord,
  Message,
  OptionValues,
  Seat,
} from '../../src/playground/discord/local-discord.ts';

type Component = {
  type: number;
  content?: string;
  label?: string;
  emoji?: { name?: string };
  custom_id?: string;
  disabled?: boolean;
  options?: { value: string }[];
  file?: { url: string };
  components?: Component[];
};

export function componentsOf(holder: { components?: unknown }): Component[] {
  return ((holder.components ?? []) as Component[]).flatMap((child) => [child, ...componentsOf(child)]);
}

export function textOf(message: { components?: unknown }): string {
  return componentsOf(message)
    .flatMap(({ content }) => content ?? [])
    .join('\n');
}

export function buttonsOf(message: Message) {
  return componentsOf(message).filter(({ type }) => type === 2) as (Component & { custom_id: string })[];
}

export function messageOf(answer: Answer): Message {
  if (!('message' in answer)) throw new Error(`Expected a message, but the answer was: ${answer.kind}`);
  return answer.message;
}

/** Someone in a channel, who sees only what Discord shows them. */
export class Player {
  readonly discord: LocalDiscord;
  readonly seat: Seat;
  private screenId = '';

  constructor(discord: LocalDiscord, seat: Seat) {
    this.discord = discord;
    this.seat = seat;
  }

  /** The live message of the player's game, as it is now. */
  get screen(): Message {
    const message = this.discord.message(this.screenId);
    if (!message) throw new Error('The player has no screen');
    return message;
  }

  get text(): string {
    return textOf(this.screen);
  }

  get labels(): string[] {
    return buttonsOf(this.screen).flatMap(({ label, disabled }) => (disabled ? [] : (label ?? [])));
  }

  /** Each of these gives the text of the bot's answer. */
  async command(name: string, options: OptionValues = {}): Promise<string> {
    return this.read(await this.discord.command(this.seat, name, options));
  }

  do(text: string): Promise<string> {
    return this.command('do', { text });
  }

  async press(...labels: string[]): Promise<string> {
    let text = '';
    for (const label of labels) text = this.read(await this.click(label));
    return text;
  }

  /** Presses the button, or picks the menu's option, that plays one of the game's choices. */
  async choose(choiceId: string): Promise<string> {
    const { discord, seat, screen } = this;
    const controls = componentsOf(screen).filter(({ disabled }) => !disabled);
    const button = controls.find(({ custom_id }) => custom_id?.endsWith(`|${choiceId}`));
    const menu = controls.find(({ options }) => options?.some(({ value }) => value === choiceId));
    const customId = (button ?? menu)?.custom_id;
    if (!customId) throw new Error(`No way to choose "${choiceId}" on:\n${this.text}`);
    return this.read(await discord.click(seat, screen, customId, button ? undefined : [choiceId]));
  }

  /** Presses a button that opens a text box, and fills the box in. */
  async fillIn(label: string, text: string): Promise<string> {
    const answer = await this.click(label);
    if (answer.kind !== 'modal') throw new Error(`"${label}" opened no text box`);
    return this.read(await this.discord.submit(this.seat, answer.modal, { text }));
  }

  click(label: string, message: Message = this.screen): Promise<Answer> {
    const button = buttonsOf(message).find(
      (candidate) => (candidate.label ?? candidate.emoji?.name) === label && !candidate.disabled,
    );
    if (!button) throw new Error(`No "${label}" to press on:\n${textOf(message)}`);
    return this.discord.click(this.seat, message, button.custom_id);
  }

  read(answer: Answer): string {
    const message = messageOf(answer);
    if (buttonsOf(message).some(({ custom_id }) => custom_id.startsWith('run|'))) this.screenId = message.id;
    return textOf(message);
  }
}

export function isPrivate(answer: Answer): boolean {
  return (messageOf(answer).flags & MessageFlags.Ephemeral) !== 0;
}
