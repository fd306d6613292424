import { useLayoutEffect } from 'react';
import type { Moment } from '../simulation/moment';
import type { Store } from '../state/store';

/** Keeps the pattern in view when the user has asked for that, and a lone spaceship until they move the camera. */
export function useFollowing(store: Store, { picture, verdict }: Moment): void {
  const { following } = store.state;
  const isOn = following === 'pattern' || (following === 'spaceship' && verdict?.kind === 'spaceship');
  useLayoutEffect(() => {
    const box = isOn && picture.world.bounds();
    if (box) store.dispatch({ type: 'followed', box });
  }, [store, picture, isOn]);
}
