import { ComponentType, TextInputStyle } from 'discord.js';
import { z } from 'zod';
import { flatten, repeatedIdFaults } from './component-tree.ts';
import { componentId, customId, textDisplay, visibleText } from './components.ts';

const textInput = z
  .strictObject({
    type: z.literal(ComponentType.TextInput),
    id: componentId,
    custom_id: customId,
    style: z.literal([TextInputStyle.Short, TextInputStyle.Paragraph]),
    value: z.string().max(4000).nullish(),
    placeholder: z.string().max(100).nullish(),
    required: z.boolean().nullish(),
    min_length: z.int().min(0).max(4000).nullish(),
    max_length: z.int().min(1).max(4000).nullish(),
  })
  .superRefine(({ value, min_length, max_length }, context) => {
    const [shortest, longest] = [min_length ?? 0, max_length ?? 4000];
    if (shortest > longest) context.addIssue('min_length is above max_length');
    if (value && (value.length < shortest || value.length > longest)) {
      context.addIssue('value does not fit min_length and max_length');
    }
  });
export type TextInput = z.output<typeof textInput>;

const label = z.strictObject({
  type: z.literal(ComponentType.Label),
  id: componentId,
  label: visibleText(45),
  description: z.string().min(1).max(100).nullish(),
  component: textInput,
});

export const modalBody = z
  .strictObject({
    custom_id: customId,
    title: visibleText(45),
    components: z
      .array(z.discriminatedUnion('type', [label, textDisplay]))
      .min(1)
      .max(5),
  })
  .superRefine(({ components }, context) => {
    for (const { message } of repeatedIdFaults(flatten(components))) context.addIssue(message);
  });
export type Modal = z.output<typeof modalBody>;
