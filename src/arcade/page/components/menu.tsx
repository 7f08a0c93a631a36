import type { ReactElement, ReactNode } from 'react';

/** A card over the level. */
export function Menu({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div className="menu">
      <section className="card" role="dialog" aria-modal="true" aria-label={title}>
        <h2>{title}</h2>
        {children}
      </section>
    </div>
  );
}
