import { ButtonStyle, ChannelType, ComponentType } from 'discord.js';
import { z } from 'zod';
import { repeated } from './faults.ts';

// Discord ignores unknown keys. These schemas refuse them, since one is nearly always a misspelling.

export const snowflake = z.string().regex(/^\d{1,20}$/, 'Not a snowflake');
export const customId = z.string().min(1).max(100);
export const componentId = z.int32().min(0).nullish();
const optionalFlag = z.boolean().nullish();

/** Discord trims text before it checks that there is some. */
export function visibleText(maxLength: number): z.ZodString {
  return z.string().max(maxLength).regex(/\S/, 'Must not be blank');
}

// biome-ignore lint/complexity/useRegexLiterals: the compile target has no literal for the v flag
const UNICODE_EMOJI = new RegExp('^\\p{RGI_Emoji}$', 'v');

function isUnicodeEmoji(text: string): boolean {
  // Discord takes a single symbol with or without its variation selector.
  const bare = text.replace(/\uFE0F$/, '');
  return UNICODE_EMOJI.test(bare) || UNICODE_EMOJI.test(`${bare}\uFE0F`);
}

const emoji = z
  .strictObject({ id: snowflake.nullish(), name: z.string().max(32).nullish(), animated: optionalFlag })
  .refine(({ id, name }) => Boolean(id) || isUnicodeEmoji(name ?? ''), 'Invalid emoji');

const buttonBase = { type: z.literal(ComponentType.Button), id: componentId, disabled: optionalFlag };
const buttonFace = { label: z.string().max(80).nullish(), emoji: emoji.nullish() };
const button = z
  .discriminatedUnion('style', [
    z.strictObject({
      ...buttonBase,
      ...buttonFace,
      style: z.literal([ButtonStyle.Primary, ButtonStyle.Secondary, ButtonStyle.Success, ButtonStyle.Danger]),
      custom_id: customId,
    }),
    z.strictObject({
      ...buttonBase,
      ...buttonFace,
      style: z.literal(ButtonStyle.Link),
      url: z.url({ protocol: /^(https?|discord)$/ }).max(512),
    }),
    z.strictObject({ ...buttonBase, style: z.literal(ButtonStyle.Premium), sku_id: snowflake }),
  ])
  .refine(
    (given) => given.style === ButtonStyle.Premium || Boolean(given.label?.trim() || given.emoji),
    'A button needs a label or an emoji',
  );

const selectOption = z.strictObject({
  label: visibleText(100),
  value: z.string().min(1).max(100),
  description: z.string().max(100).nullish(),
  emoji: emoji.nullish(),
  default: optionalFlag,
});

const selectBase = {
  id: componentId,
  custom_id: customId,
  placeholder: z.string().max(150).nullish(),
  min_values: z.int().min(0).max(25).nullish(),
  max_values: z.int().min(1).max(25).nullish(),
  disabled: optionalFlag,
  required: optionalFlag,
};

const stringSelect = z
  .strictObject({
    ...selectBase,
    type: z.literal(ComponentType.StringSelect),
    options: z.array(selectOption).min(1).max(25),
  })
  .superRefine(({ options, min_values, max_values }, context) => {
    checkPresets(
      { min_values, max_values, default_values: options.filter((option) => option.default) },
      context,
    );
    if (options.length > 0 && (max_values ?? 1) > options.length)
      context.addIssue('max_values is above the option count');
    for (const value of repeated(options.map((option) => option.value))) {
      context.addIssue(`Option value "${value}" is repeated`);
    }
  });

type Presets = { min_values?: number | null; max_values?: number | null; default_values?: unknown[] | null };

function checkPresets({ min_values, max_values, default_values }: Presets, context: z.RefinementCtx): void {
  const most = max_values ?? 1;
  if ((min_values ?? 1) > most) context.addIssue('min_values is above max_values');
  if ((default_values?.length ?? 0) > most) context.addIssue('More default values than max_values');
}

const userSelect = z
  .strictObject({
    ...selectBase,
    type: z.literal(ComponentType.UserSelect),
    default_values: z.array(z.strictObject({ id: snowflake, type: z.literal('user') })).nullish(),
  })
  .superRefine(checkPresets);

const channelSelect = z
  .strictObject({
    ...selectBase,
    type: z.literal(ComponentType.ChannelSelect),
    channel_types: z.array(z.enum(ChannelType)).nullish(),
    default_values: z.array(z.strictObject({ id: snowflake, type: z.literal('channel') })).nullish(),
  })
  .superRefine(checkPresets);

const actionRow = z
  .strictObject({
    type: z.literal(ComponentType.ActionRow),
    id: componentId,
    components: z
      .array(z.discriminatedUnion('type', [button, stringSelect, userSelect, channelSelect]))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) =>
      components.length === 1 || components.every(({ type }) => type === ComponentType.Button),
    'A select must be alone in its row',
  );

export const textDisplay = z.strictObject({
  type: z.literal(ComponentType.TextDisplay),
  id: componentId,
  content: visibleText(4000),
});

const mediaUrl = z.string().max(2048);
const picture = {
  media: z.strictObject({ url: mediaUrl.regex(/^(https?|attachment):\/\/./, 'Not a media URL') }),
  description: z.string().min(1).max(1024).nullish(),
  spoiler: optionalFlag,
};

const thumbnail = z.strictObject({ type: z.literal(ComponentType.Thumbnail), id: componentId, ...picture });

const section = z.strictObject({
  type: z.literal(ComponentType.Section),
  id: componentId,
  components: z.array(textDisplay).min(1).max(3),
  accessory: z.discriminatedUnion('type', [button, thumbnail]),
});

const mediaGallery = z.strictObject({
  type: z.literal(ComponentType.MediaGallery),
  id: componentId,
  items: z.array(z.strictObject(picture)).min(1).max(10),
});

const file = z.strictObject({
  type: z.literal(ComponentType.File),
  id: componentId,
  file: z.strictObject({ url: mediaUrl.startsWith('attachment://') }),
  spoiler: optionalFlag,
});

const separator = z.strictObject({
  type: z.literal(ComponentType.Separator),
  id: componentId,
  spacing: z.literal([1, 2]).nullish(),
  divider: optionalFlag,
});

const blocks = [actionRow, section, textDisplay, mediaGallery, file, separator] as const;

const container = z.strictObject({
  type: z.literal(ComponentType.Container),
  id: componentId,
  accent_color: z.int().min(0).max(0xffffff).nullish(),
  spoiler: optionalFlag,
  components: z.array(z.discriminatedUnion('type', blocks)).min(1),
});

export const topLevelComponent = z.discriminatedUnion('type', [...blocks, container]);
