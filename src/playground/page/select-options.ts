import type { APISelectMenuComponent, APISelectMenuOption } from 'discord.js';
import { client } from './client.ts';
import { Kind } from './parts.ts';

/** A string select brings its options. For the others, Discord's client lists what is in the server. */
export function optionsOf(select: APISelectMenuComponent): APISelectMenuOption[] {
  if (select.type === Kind.select) return select.options;
  const { players = [], places = [] } = client.state.welcome ?? {};
  const here = places.find(({ id }) => id === client.state.placeId);
  const entries =
    select.type === Kind.userSelect
      ? players
      : places
          .filter(({ heading }) => heading === here?.heading)
          .map(({ id, prefix, channel }) => ({ id, name: prefix + channel }));
  return entries.map(({ id, name }) => ({
    value: id,
    label: name,
    default: select.default_values?.some((preset) => preset.id === id),
  }));
}
