import { ComponentType } from 'discord.js';
import type { Message, Seat } from './model.ts';
import { channelPayload, memberPayload, userPayload } from './payloads.ts';
import { type ComponentNode, flatten } from './rules/component-tree.ts';
import type { World } from './world.ts';

function resolvedChannels({ directory, permissions }: World, seat: Seat, ids: string[]): object {
  const { server } = seat.channel;
  const picked = (server ? directory.channelsOf(server) : []).filter(({ id }) => ids.includes(id));
  const own = { permissions: permissions.of(seat.user, server) };
  return {
    channels: Object.fromEntries(picked.map((each) => [each.id, { ...channelPayload(each), ...own }])),
  };
}

function resolvedUsers(
  { directory, permissions }: World,
  { channel: { server } }: Seat,
  ids: string[],
): object {
  const users = ids.flatMap((id) => directory.users.get(id) ?? []);
  const members = users.filter(({ id }) => server && directory.member(server.id, id));
  return {
    users: Object.fromEntries(users.map((user) => [user.id, userPayload(user)])),
    members:
      server &&
      Object.fromEntries(
        members.map((user) => [
          user.id,
          { ...memberPayload(user), user: undefined, permissions: permissions.of(user, server) },
        ]),
      ),
  };
}

/** A click's `data`. A select's kind is read from the message, and only what exists there is resolved. */
export function clickData(
  world: World,
  seat: Seat,
  message: Message,
  customId: string,
  values?: string[],
): object {
  if (!values) return { custom_id: customId, component_type: ComponentType.Button };
  const nodes = flatten((message.components ?? []) as ComponentNode[]);
  const type = nodes.find((node) => node.custom_id === customId)?.type;
  const data = { custom_id: customId, component_type: type, values };
  if (type === ComponentType.ChannelSelect)
    return { ...data, resolved: resolvedChannels(world, seat, values) };
  if (type === ComponentType.UserSelect) return { ...data, resolved: resolvedUsers(world, seat, values) };
  return { ...data, component_type: ComponentType.StringSelect };
}
