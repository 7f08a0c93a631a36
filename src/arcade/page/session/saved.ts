import { Store } from './store.ts';

const PREFIX = 'gatebound.arcade.';

/** A store that outlasts the tab. Where the browser refuses storage, as a frame's may, it lasts for the visit. */
export function saved<Value>(key: string, initial: Value): Store<Value> {
  const read = (): Value => {
    try {
      return JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null') ?? initial;
    } catch {
      return initial;
    }
  };
  const store = new Store(read());
  store.subscribe(() => {
    try {
      localStorage.setItem(PREFIX + key, JSON.stringify(store.get()));
    } catch {
      // Play goes on from memory.
    }
  });
  // Otherwise this tab's next write would undo what another tab saved.
  addEventListener('storage', (event) => event.key === PREFIX + key && store.set(read()));
  return store;
}
