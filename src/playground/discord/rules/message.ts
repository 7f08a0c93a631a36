import { ComponentType, MessageFlags } from 'discord.js';
import { z } from 'zod';
import { flatten, type Media, mediaIn, repeatedIdFaults, textsIn } from './component-tree.ts';
import { snowflake, topLevelComponent } from './components.ts';
import { embedList, mediaInEmbeds } from './embeds.ts';
import { describeFault, type Fault, faultsOf, totalLength } from './faults.ts';
import { allowedMentions } from './mentions.ts';

export const MAX_FILES = 10;
const MAX_COMPONENTS = 40;
const MAX_TEXT = 4000;
const MAX_LEGACY_ROWS = 5;
const ATTACHMENT_SCHEME = 'attachment://';
const SETTABLE_FLAGS =
  MessageFlags.SuppressEmbeds |
  MessageFlags.Ephemeral |
  MessageFlags.SuppressNotifications |
  MessageFlags.IsComponentsV2;

const listedAttachment = z.strictObject({
  id: z.union([snowflake, z.int().min(0)]).transform(String),
  filename: z.string().min(1).max(1024).nullish(),
  title: z.string().max(1024).nullish(),
  description: z.string().max(1024).nullish(),
});

export const messageBody = z.strictObject({
  content: z.string().max(2000).nullish(),
  embeds: embedList.nullish(),
  components: z.array(topLevelComponent).nullish(),
  attachments: z.array(listedAttachment).max(MAX_FILES).nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z
    .int32()
    .refine((flags) => (flags & ~SETTABLE_FLAGS) === 0, 'Holds a flag that a bot cannot set')
    .nullish(),
  nonce: z.union([z.string().max(25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
  // discord.js sends these with every message. They have no effect here.
  tts: z.boolean().nullish(),
  poll: z.null().optional(),
  sticker_ids: z.tuple([]).nullish(),
});
export type MessageBody = z.output<typeof messageBody>;

/** Discord renames an upload this way, so a reference to the name as sent may dangle. */
export function sanitiseFilename(filename: string): string {
  return filename.replaceAll(' ', '_').replace(/[^\w.-]/g, '') || 'unknown';
}

export function referencedFilename({ url }: Media): string | undefined {
  return url.startsWith(ATTACHMENT_SCHEME) ? url.slice(ATTACHMENT_SCHEME.length) : undefined;
}

export function mediaInMessage({ components, embeds }: MessageBody): Media[] {
  return [...mediaIn(flatten(components ?? [])), ...mediaInEmbeds(embeds ?? [])];
}

function usesV2({ flags }: MessageBody): boolean {
  return ((flags ?? 0) & MessageFlags.IsComponentsV2) !== 0;
}

export function isEmptyMessage(body: MessageBody, fileCount: number): boolean {
  if (body.content?.trim() || body.embeds?.length || body.components?.length) return false;
  // A V2 message shows a file only through a component.
  return usesV2(body) || fileCount === 0;
}

function componentsFault(code: string, message: string): Fault {
  return { path: ['components'], code, message };
}

function* v2Faults(body: MessageBody): Generator<Fault> {
  for (const field of ['content', 'embeds'] as const) {
    if (!body[field]?.length) continue;
    yield {
      path: [field],
      code: 'MESSAGE_CANNOT_USE_LEGACY_FIELDS_WITH_COMPONENTS_V2',
      message: 'Cannot be used with the IS_COMPONENTS_V2 flag',
    };
  }
  const nodes = flatten(body.components ?? []);
  if (nodes.length > MAX_COMPONENTS) {
    yield componentsFault(
      'COMPONENT_MAX_TOTAL_COMPONENTS_EXCEEDED',
      `${nodes.length} components, over the limit of ${MAX_COMPONENTS}`,
    );
  }
  const textLength = totalLength(textsIn(nodes));
  if (textLength > MAX_TEXT) {
    yield componentsFault(
      'COMPONENT_DISPLAYABLE_TEXT_SIZE_EXCEEDED',
      `${textLength} characters of text, over the limit of ${MAX_TEXT}`,
    );
  }
}

function* legacyFaults(body: MessageBody): Generator<Fault> {
  const rows = body.components ?? [];
  if (rows.some(({ type }) => type !== ComponentType.ActionRow)) {
    yield componentsFault(
      'UNION_TYPE_CHOICES',
      'Only action rows are allowed without the IS_COMPONENTS_V2 flag',
    );
  } else if (rows.length > MAX_LEGACY_ROWS) {
    yield componentsFault(
      'BASE_TYPE_MAX_LENGTH',
      `${rows.length} rows, over the limit of ${MAX_LEGACY_ROWS}`,
    );
  }
}

/** The rules that span a message. For an edit, they apply to the message as it would end up. */
export function wholeMessageFaults(body: MessageBody, filenames: readonly string[]): Fault[] {
  const dangling = mediaInMessage(body)
    .flatMap((media) => referencedFilename(media) ?? [])
    .filter((filename) => !filenames.includes(filename));
  return [
    ...(usesV2(body) ? v2Faults(body) : legacyFaults(body)),
    ...repeatedIdFaults(flatten(body.components ?? [])),
    ...dangling.map((filename) =>
      componentsFault(
        'UNFURLED_MEDIA_ITEM_REFERENCED_ATTACHMENT_NOT_FOUND',
        `The referenced attachment "${ATTACHMENT_SCHEME}${filename}" was not found`,
      ),
    ),
  ];
}

/** Why Discord would refuse this JSON body as a new message; empty when it would not. */
export function messageFaults(body: unknown, uploadedFileNames: readonly string[] = []): string[] {
  const parsed = messageBody.safeParse(body);
  if (!parsed.success) return faultsOf(parsed.error).map(describeFault);
  if (uploadedFileNames.length > MAX_FILES) return [`More than ${MAX_FILES} files`];
  if (isEmptyMessage(parsed.data, uploadedFileNames.length)) return ['Cannot send an empty message'];
  return wholeMessageFaults(parsed.data, uploadedFileNames.map(sanitiseFilename)).map(describeFault);
}
