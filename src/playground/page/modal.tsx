import { type ReactElement, type SyntheticEvent, useLayoutEffect, useRef } from 'react';
import type { OpenModal } from '../discord/model.ts';
import { client } from './client.ts';
import { Markdown } from './markdown.tsx';

const PARAGRAPH = 2;

function field(part: OpenModal['components'][number]): ReactElement {
  if (!('component' in part)) return <Markdown text={part.content} />;
  const input = part.component;
  const attributes = {
    id: `field-${input.custom_id}`,
    name: input.custom_id,
    defaultValue: input.value ?? '',
    placeholder: input.placeholder ?? undefined,
    minLength: input.min_length ?? undefined,
    maxLength: input.max_length ?? 4000,
    required: input.required !== false,
    autoComplete: 'off',
  };
  return (
    <label htmlFor={attributes.id}>
      <b>{part.label}</b>
      {part.description && <small>{part.description}</small>}
      {input.style === PARAGRAPH ? <textarea rows={4} {...attributes} /> : <input {...attributes} />}
    </label>
  );
}

export function Modal({ modal }: { modal: OpenModal }): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>('input, textarea')?.focus();
  }, []);

  function close(): void {
    // Closing before it is removed gives focus back to the button that opened it.
    dialog.current?.close();
    client.set({ modal: undefined });
  }

  function submit(event: SyntheticEvent<HTMLFormElement>): void {
    event.preventDefault();
    const fields = Object.fromEntries(new FormData(event.currentTarget));
    close();
    client.send({ type: 'submit', fields: fields as Record<string, string> });
  }

  return (
    <dialog ref={dialog} aria-labelledby="modal-title" onCancel={close}>
      <form onSubmit={submit}>
        <h2 id="modal-title">{modal.title}</h2>
        {modal.components.map(field)}
        <div className="row">
          <button type="button" className="button" onClick={close}>
            Cancel
          </button>
          <button type="submit" className="button primary">
            Submit
          </button>
        </div>
      </form>
    </dialog>
  );
}
