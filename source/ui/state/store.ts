import type { Action } from './actions';
import { reduce } from './reducer';
import type { State } from './state';

/** The reducer's state, kept outside React so that each key of a burst sees what the one before it did. */
export class Store {
  state: State;
  readonly #listeners = new Set<() => void>();

  constructor(state: State) {
    this.state = state;
  }

  dispatch = (action: Action): void => {
    const before = this.state;
    this.state = reduce(before, action);
    if (this.state !== before) for (const listener of this.#listeners) listener();
  };

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };
}
