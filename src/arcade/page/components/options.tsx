import type { ReactElement, ReactNode } from 'react';
import { preferences } from '../session/preferences.ts';
import type { Store } from '../session/store.ts';
import { useStore } from './use-store.ts';

function Switch({ store, children }: { store: Store<boolean>; children: ReactNode }): ReactElement {
  return (
    <label className="switch">
      <input
        type="checkbox"
        checked={useStore(store)}
        onChange={({ target }): void => store.set(target.checked)}
      />
      <span>{children}</span>
    </label>
  );
}

export function Options(): ReactElement {
  return (
    <div>
      <Switch store={preferences.isAssisted}>Assist: slower, nothing to lose, unranked</Switch>
      <Switch store={preferences.hasGhosts}>Ghosts of the times to beat</Switch>
      <Switch store={preferences.hasSound}>Sound</Switch>
    </div>
  );
}
