import { ApplicationCommandType, Locale, ApplicationCommandOptionType as OptionType } from 'discord.js';
import { z } from 'zod';
import { snowflake, visibleText } from './components.ts';
import { repeated } from './faults.ts';

const MAX_COMMAND_TEXT = 8000;
const MAX_COMMANDS = [
  [ApplicationCommandType.ChatInput, 100],
  [ApplicationCommandType.User, 15],
  [ApplicationCommandType.Message, 15],
  [ApplicationCommandType.PrimaryEntryPoint, 1],
] as const;

function localised(text: z.ZodString): z.ZodType<Partial<Record<Locale, string | null>> | null | undefined> {
  return z.partialRecord(z.enum(Locale), text.nullable()).nullish();
}

const name = z
  .string()
  .regex(
    /^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u,
    'Must be 1 to 32 letters, digits, hyphens or underscores',
  )
  .refine((given) => given === given.toLowerCase(), 'Must be lower case');

const described = {
  name,
  name_localizations: localised(name),
  description: visibleText(100),
  description_localizations: localised(visibleText(100)),
};

export const choiceList = z
  .array(
    z.strictObject({
      name: visibleText(100),
      name_localizations: localised(visibleText(100)),
      value: z.union([z.string().max(100), z.number()]),
    }),
  )
  .max(25);

export function fitsOptionType(value: unknown, type: OptionType): boolean {
  if (type === OptionType.Integer) return Number.isSafeInteger(value);
  if (type === OptionType.Number) return Number.isFinite(value);
  return typeof value === (type === OptionType.Boolean ? 'boolean' : 'string');
}

const valueBase = { ...described, required: z.boolean().nullish() };
const suggesting = { choices: choiceList.nullish(), autocomplete: z.boolean().nullish() };

const stringOption = z
  .strictObject({
    ...valueBase,
    ...suggesting,
    type: z.literal(OptionType.String),
    min_length: z.int().min(0).max(6000).nullish(),
    max_length: z.int().min(1).max(6000).nullish(),
  })
  .refine(
    (option) => (option.min_length ?? 0) <= (option.max_length ?? 6000),
    'min_length is above max_length',
  );

const numericOption = z
  .strictObject({
    ...valueBase,
    ...suggesting,
    type: z.literal([OptionType.Integer, OptionType.Number]),
    min_value: z.number().nullish(),
    max_value: z.number().nullish(),
  })
  .refine(
    (option) => (option.min_value ?? -Infinity) <= (option.max_value ?? Infinity),
    'min_value is above max_value',
  );

const valueOption = z
  .discriminatedUnion('type', [
    stringOption,
    numericOption,
    z.strictObject({
      ...valueBase,
      type: z.literal(OptionType.Channel),
      channel_types: z.array(z.int()).nullish(),
    }),
    z.strictObject({
      ...valueBase,
      type: z.literal([
        OptionType.Boolean,
        OptionType.User,
        OptionType.Role,
        OptionType.Mentionable,
        OptionType.Attachment,
      ]),
    }),
  ])
  .superRefine((option, context) => {
    if (!('choices' in option) || !option.choices?.length) return;
    if (option.autocomplete) context.addIssue('autocomplete and choices are mutually exclusive');
    if (!option.choices.every(({ value }) => fitsOptionType(value, option.type))) {
      context.addIssue("A choice's value is not of the option's type");
    }
  });
export type ValueOption = z.output<typeof valueOption>;

type Sibling = { type: OptionType; name: string; required?: boolean | null };

export function isBranch({ type }: Sibling): boolean {
  return type === OptionType.Subcommand || type === OptionType.SubcommandGroup;
}

function optionList<Option extends Sibling>(
  option: z.ZodType<Option>,
): z.ZodType<Option[] | null | undefined> {
  return z
    .array(option)
    .max(25)
    .superRefine((options, context) => {
      for (const twice of repeated(options.map((each) => each.name))) {
        context.addIssue(`Option name "${twice}" is repeated`);
      }
      if (options.some((each, index) => each.required && index > 0 && !options[index - 1]?.required)) {
        context.addIssue('Required options must come before optional ones');
      }
      if (options.some(isBranch) && !options.every(isBranch)) {
        context.addIssue('Subcommands cannot sit beside other options');
      }
    })
    .nullish();
}

const subcommand = z.strictObject({
  ...described,
  type: z.literal(OptionType.Subcommand),
  options: optionList(valueOption),
});
const subcommandGroup = z.strictObject({
  ...described,
  type: z.literal(OptionType.SubcommandGroup),
  options: optionList(subcommand),
});
const anyOption = z.discriminatedUnion('type', [valueOption, subcommand, subcommandGroup]);
export type CommandOption = z.output<typeof anyOption>;

type Counted = {
  name: string;
  description?: string | null;
  value?: string | number;
  options?: Counted[] | null;
  choices?: Counted[] | null;
};

function textLength(part: Counted): number {
  const own = `${part.name}${part.description ?? ''}${part.value ?? ''}`.length;
  return (part.options ?? part.choices ?? []).reduce((total, child) => total + textLength(child), own);
}

const commandBase = {
  id: snowflake.nullish(),
  default_member_permissions: z.string().regex(/^\d+$/).nullish(),
  dm_permission: z.boolean().nullish(),
  nsfw: z.boolean().nullish(),
  contexts: z
    .array(z.literal([0, 1, 2]))
    .min(1)
    .nullish(),
  integration_types: z
    .array(z.literal([0, 1]))
    .min(1)
    .nullish(),
};

const slashCommand = z
  .strictObject({
    ...commandBase,
    ...described,
    type: z.literal(ApplicationCommandType.ChatInput).default(ApplicationCommandType.ChatInput),
    options: optionList(anyOption),
  })
  .refine((command) => textLength(command) <= MAX_COMMAND_TEXT, `Holds over ${MAX_COMMAND_TEXT} characters`);

const menuCommand = z.strictObject({
  ...commandBase,
  type: z.literal([ApplicationCommandType.User, ApplicationCommandType.Message]),
  name: visibleText(32),
  name_localizations: localised(visibleText(32)),
  description: z.literal('').nullish(),
  options: z.tuple([]).nullish(),
});

const entryPoint = z.strictObject({
  ...commandBase,
  ...described,
  type: z.literal(ApplicationCommandType.PrimaryEntryPoint),
  handler: z.literal([1, 2]),
  options: z.tuple([]).nullish(),
});

export const commandList = z
  .array(z.discriminatedUnion('type', [slashCommand, menuCommand, entryPoint]))
  .superRefine((commands, context) => {
    for (const [type, most] of MAX_COMMANDS) {
      const names = commands.filter((command) => command.type === type).map((command) => command.name);
      if (names.length > most) context.addIssue(`More than ${most} commands of type ${type}`);
      else for (const twice of repeated(names)) context.addIssue(`Command name "${twice}" is repeated`);
    }
  });

export type RegisteredCommand = z.output<typeof commandList>[number] & {
  id: string;
  application_id: string;
  version: string;
};
