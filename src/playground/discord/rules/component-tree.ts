import { ComponentType } from 'discord.js';
import { type Fault, repeated } from './faults.ts';

export type Media = { url: string };

/** The fields that whole-message rules read, whatever the component's type. */
export type ComponentNode = {
  type: ComponentType;
  id?: number | null;
  custom_id?: string;
  content?: string;
  components?: ComponentNode[];
  component?: ComponentNode;
  accessory?: ComponentNode;
  media?: Media;
  file?: Media;
  items?: { media: Media }[];
};

export function flatten(components: readonly ComponentNode[]): ComponentNode[] {
  return components.flatMap((node) => {
    const onlyChild = node.accessory ?? node.component;
    return [node, ...flatten(node.components ?? []), ...(onlyChild ? [onlyChild] : [])];
  });
}

export function textsIn(nodes: readonly ComponentNode[]): string[] {
  return nodes.filter(({ type }) => type === ComponentType.TextDisplay).map(({ content }) => content ?? '');
}

export function mediaIn(nodes: readonly ComponentNode[]): Media[] {
  return nodes.flatMap((node) => node.items?.map((item) => item.media) ?? node.media ?? node.file ?? []);
}

export function repeatedIdFaults(nodes: readonly ComponentNode[]): Fault[] {
  return [
    ...repeated(nodes.flatMap((node) => node.custom_id ?? [])).map((id) => ({
      path: ['components'],
      code: 'COMPONENT_CUSTOM_ID_DUPLICATED',
      message: `custom_id "${id}" is repeated`,
    })),
    ...repeated(nodes.flatMap((node) => node.id || [])).map((id) => ({
      path: ['components'],
      code: 'COMPONENT_ID_DUPLICATED',
      message: `id ${id} is repeated`,
    })),
  ];
}

/** Gives each component without an id the lowest free one, in place. */
export function fillInIds(nodes: readonly ComponentNode[]): void {
  const taken = new Set(nodes.map((node) => node.id));
  let next = 1;
  for (const node of nodes.filter(({ id }) => !id)) {
    while (taken.has(next)) next += 1;
    node.id = next++;
  }
}
