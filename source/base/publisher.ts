/** Holds a state that is replaced and never changed, and tells subscribers of each new one, as React's external stores do. */
export class Publisher<State extends object> {
  state: State;
  readonly #listeners = new Set<() => void>();

  constructor(state: State) {
    this.state = state;
  }

  get hasSubscribers(): boolean {
    return this.#listeners.size > 0;
  }

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** A state whose fields are all as they were is no news, and the last one is kept. */
  publish(state: State): void {
    if (hasSameFields(state, this.state)) return;
    this.state = state;
    for (const listener of this.#listeners) listener();
  }
}

export function hasSameFields<Value extends object>(a: Value, b: Value): boolean {
  return (Object.keys({ ...a, ...b }) as (keyof Value)[]).every((field) => a[field] === b[field]);
}
