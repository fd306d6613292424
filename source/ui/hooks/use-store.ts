import { useState, useSyncExternalStore } from 'react';
import type { Timeline } from '../../timeline/timeline';
import { worldChanged } from '../controls/session';
import type { Settings } from '../host';
import { initialState, reduce } from '../state/reducer';
import { Store } from '../state/store';

/** The screen's own state, starting with the camera on the timeline's world. */
export function useStore(timeline: Timeline, settings: Settings) {
  const [store] = useState(() => new Store(reduce(initialState(settings), worldChanged(timeline))));
  return { store, state: useSyncExternalStore(store.subscribe, () => store.state) };
}
