import type { APISelectMenuComponent } from 'discord.js';
import { type KeyboardEvent, type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import { client } from './client.ts';
import { optionsOf } from './select-options.ts';

type Props = { select: APISelectMenuComponent; messageId: string };

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** Not a native select, which would send a choice at every arrow key and has no room for descriptions. */
export function Select({ select, messageId }: Props): ReactElement {
  const { custom_id: customId, placeholder = 'Make a selection', disabled } = select;
  const { min_values: fewest = 1, max_values: most = 1 } = select;
  const options = optionsOf(select);
  const preset = options.filter((option) => option.default);
  /** Set while the menu is open. */
  const [picked, setPicked] = useState<string[]>();
  const opener = useRef<HTMLButtonElement>(null);
  const menu = useRef<HTMLDivElement>(null);
  const isOpen = picked !== undefined;
  useLayoutEffect(() => {
    menu.current?.scrollIntoView({ block: 'nearest' });
    menu.current?.querySelector('button')?.focus();
  }, [isOpen]);

  function close(values?: string[]): void {
    opener.current?.focus();
    setPicked(undefined);
    if (values) client.send({ type: 'click', messageId, customId, values });
  }

  function pick(value: string): void {
    if (most === 1) close(fewest === 0 && picked?.includes(value) ? [] : [value]);
    else
      setPicked((old = []) => (old.includes(value) ? old.filter((each) => each !== value) : [...old, value]));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (event.key === 'Escape') close();
    if (!step) return;
    event.preventDefault();
    const buttons = [...(menu.current?.querySelectorAll('button') ?? [])];
    buttons.at((buttons.indexOf(event.target as HTMLButtonElement) + step) % buttons.length)?.focus();
  }

  return (
    <div className="select">
      <button
        type="button"
        ref={opener}
        className="opener"
        disabled={disabled}
        data-control={placeholder}
        aria-haspopup="menu"
        aria-expanded={isOpen}
        onClick={(): void => setPicked(isOpen ? undefined : preset.map(({ value }) => value))}
      >
        {preset.map(({ label }) => label).join(', ') || placeholder}
      </button>
      {picked && (
        <div ref={menu} className="menu" role="menu" aria-label={placeholder} onKeyDown={onKeyDown}>
          {options.map(({ value, label, description, emoji }) => (
            <button
              type="button"
              key={value}
              role="menuitemcheckbox"
              aria-checked={picked.includes(value)}
              onClick={(): void => pick(value)}
            >
              <b>{[emoji?.name, label].filter(Boolean).join(' ')}</b> <small>{description}</small>
            </button>
          ))}
          {most > 1 && (
            <button
              type="button"
              role="menuitem"
              disabled={picked.length < fewest || picked.length > most}
              onClick={(): void => close(picked)}
            >
              <b>Done</b> <small>{`Choose ${fewest} to ${most}`}</small>
            </button>
          )}
        </div>
      )}
    </div>
  );
}
