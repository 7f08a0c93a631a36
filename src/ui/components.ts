import {
  ActionRowBuilder,
  ButtonBuilder,
  ContainerBuilder,
  FileBuilder,
  MediaGalleryBuilder,
  type MessageActionRowComponentBuilder,
  SeparatorBuilder,
  StringSelectMenuBuilder,
  TextDisplayBuilder,
} from '@discordjs/builders';
import { type APIMessageTopLevelComponent, type APISelectMenuOption, ButtonStyle } from 'discord.js';

/** A message's components. */
export type Screen = APIMessageTopLevelComponent[];

export interface Button {
  id: string;
  label: string;
  icon?: string;
  isIconOnly?: boolean;
  emphasis?: keyof typeof STYLES;
  disabled?: boolean;
}

export type Part =
  | TextDisplayBuilder
  | SeparatorBuilder
  | MediaGalleryBuilder
  | FileBuilder
  | ActionRowBuilder<MessageActionRowComponentBuilder>;

/** Discord's limit, summed over all the text of a message. */
const MAX_TEXT = 4000;
const MAX_COMPONENTS = 40;
const MAX_BUTTON_LABEL = 80;
export const CUT_MARK = '⋯';
export const IMAGE_NAME = 'scene.jpg';
export const GOLD = '#e0b060';
export const NEUTRAL_COLOUR = '#7fb0d9';

const BUTTONS_PER_ROW = 5;
const STYLES = { main: ButtonStyle.Primary, gain: ButtonStyle.Success, danger: ButtonStyle.Danger };

export function lines(...texts: (string | undefined | false)[]): string {
  return texts.filter(Boolean).join('\n');
}

/** Shortens a label to Discord's limit for it, which counts some characters as two. */
export function clipped(label: string, most: number): string {
  return label.length <= most ? label : `${label.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

export function text(content: string): Part[] {
  return content ? [new TextDisplayBuilder({ content })] : [];
}

export function divider(): Part[] {
  return [new SeparatorBuilder()];
}

export function image(alt: string): Part[] {
  return [
    new MediaGalleryBuilder({ items: [{ media: { url: `attachment://${IMAGE_NAME}` }, description: alt }] }),
  ];
}

export function file(name: string): Part[] {
  return [new FileBuilder({ file: { url: `attachment://${name}` } })];
}

export function selectRow(select: MessageActionRowComponentBuilder): Part[] {
  return [new ActionRowBuilder<MessageActionRowComponentBuilder>().setComponents(select)];
}

export function menu(id: string, placeholder: string, options: APISelectMenuOption[]): Part[] {
  return selectRow(new StringSelectMenuBuilder({ custom_id: id, placeholder, options }));
}

export function chunked<Item>(items: Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, n) =>
    items.slice(n * size, (n + 1) * size),
  );
}

/** From data, because the builder's setters validate slowly. `gatebound check` sees that content fits. */
function buttonOf({ id, label, icon, isIconOnly, emphasis, disabled }: Button): ButtonBuilder {
  const style = emphasis && !disabled ? STYLES[emphasis] : ButtonStyle.Secondary;
  return new ButtonBuilder({
    custom_id: id,
    style,
    ...(!isIconOnly && { label: clipped(label, MAX_BUTTON_LABEL) }),
    ...(icon && { emoji: { name: icon } }),
    ...(disabled && { disabled }),
  });
}

export function rows(buttons: Button[]): Part[] {
  return chunked(buttons, BUTTONS_PER_ROW).map((row) =>
    new ActionRowBuilder<ButtonBuilder>().setComponents(row.map(buttonOf)),
  );
}

/** Shortens the longest text until the message fits. `gatebound check` reports content that would need it. */
function fit(parts: Part[]): void {
  const texts = parts.filter((part) => part instanceof TextDisplayBuilder);
  const lengthOf = ({ data }: TextDisplayBuilder): number => data.content?.length ?? 0;
  const excess = texts.reduce((sum, part) => sum + lengthOf(part), 0) - MAX_TEXT;
  if (excess <= 0) return;
  const longest = texts.reduce((a, b) => (lengthOf(b) > lengthOf(a) ? b : a));
  const kept = Math.max(lengthOf(longest) - excess - 1, Math.floor(lengthOf(longest) / 2));
  longest.setContent(`${longest.data.content?.slice(0, kept).replace(/[\ud800-\udbff]$/, '')}${CUT_MARK}`);
  fit(parts);
}

/** On a screen crowded with buttons, neighbouring texts become one component. */
function squeezed(parts: Part[]): Part[] {
  const count = parts.reduce(
    (sum, part) => sum + 1 + (part instanceof ActionRowBuilder ? part.components.length : 0),
    1,
  );
  if (count <= MAX_COMPONENTS) return parts;
  const kept: Part[] = [];
  for (const part of parts.filter((any) => !(any instanceof SeparatorBuilder))) {
    const last = kept.at(-1);
    if (last instanceof TextDisplayBuilder && part instanceof TextDisplayBuilder) {
      kept.splice(-1, 1, ...text(lines(last.data.content, part.data.content)));
    } else kept.push(part);
  }
  return kept;
}

export function panel(colour: string, ...groups: Part[][]): Screen {
  const parts = squeezed(groups.flat());
  fit(parts);
  const container = new ContainerBuilder({ accent_color: Number.parseInt(colour.slice(1), 16) });
  return [container.spliceComponents(0, 0, parts).toJSON()];
}
