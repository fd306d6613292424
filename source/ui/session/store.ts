import type { Box } from '../../base/geometry';
import { Publisher } from '../../base/publisher';
import type { Action } from './actions';
import { reduce } from './reducer';
import type { State } from './state';

/** The reducer's state, kept outside React so that each key of a burst sees what the one before it did. */
export class Store extends Publisher<State> {
  readonly #worldBox: () => Box | null;

  /** `worldBox` gives where cells may lie in the present world, if it has edges. */
  constructor(state: State, worldBox: () => Box | null) {
    super(state);
    this.#worldBox = worldBox;
  }

  dispatch = (action: Action): void => this.publish(reduce(this.state, action, this.#worldBox()));
}
