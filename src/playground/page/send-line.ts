import type { Reply, Welcome } from '../server/protocol.ts';
import { client } from './client.ts';
import { choiceMeant, isAutocompleted, type Line, valuesOf } from './command-line.ts';

/** Runs a command, once the bot has said what any half-typed value stands for. */
export function sendLine({ entry: { name }, fields }: Line, welcome: Welcome, onRefusal: () => void): void {
  const options = valuesOf(fields, welcome);
  const watch = (reply: Reply): void => {
    if (reply.kind === 'refused') onRefusal();
  };
  // A player's own words are never swapped for a suggestion.
  const open =
    name === welcome.shortcuts.plainText ? [] : fields.filter(({ option }) => isAutocompleted(option));
  for (const { option, text } of open.filter((field) => field.option.name in options)) {
    client.enqueue(
      () => ({ type: 'suggest', name, option: option.name, typed: text.trim(), options }),
      (reply) => {
        const choice = reply.kind === 'choices' && choiceMeant(reply.choices, text);
        if (choice) options[option.name] = choice.value;
        watch(reply);
      },
    );
  }
  client.enqueue(() => ({ type: 'command', name, options }), watch);
}
