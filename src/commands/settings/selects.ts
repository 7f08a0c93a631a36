import { ComponentType } from 'discord.js';
import type { Click } from '../../ui/discord.ts';

/** What was chosen in a select of the panel that was clicked, before the click. */
export function shownIn(click: Click, customId: string): string[] | undefined {
  const select = click.message.components
    .map((component) => component.toJSON())
    .flatMap((top) => (top.type === ComponentType.Container ? top.components : []))
    .flatMap((part) => (part.type === ComponentType.ActionRow ? part.components : []))
    .find((control) => 'custom_id' in control && control.custom_id === customId);
  if (select?.type === ComponentType.ChannelSelect) return (select.default_values ?? []).map(({ id }) => id);
  if (select?.type !== ComponentType.StringSelect) return undefined;
  return select.options.filter((option) => option.default).map(({ value }) => value);
}

export interface Edit {
  added: string[];
  removed: string[];
}

/** A select sends its whole list. Only what differs from the panel was meant, however old the panel is. */
export function editIn(click: Click, chosen: string[]): Edit | undefined {
  const shown = shownIn(click, click.customId);
  return (
    shown && {
      added: chosen.filter((id) => !shown.includes(id)),
      removed: shown.filter((id) => !chosen.includes(id)),
    }
  );
}

export function edited(list: string[], { added, removed }: Edit): string[] {
  return [...new Set([...list.filter((id) => !removed.includes(id)), ...added])];
}
