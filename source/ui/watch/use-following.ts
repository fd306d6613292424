import { useEffect } from 'react';
import { engineBoxAt } from '../../analysis/growth/growth';
import type { Frame, PlaybackState } from '../../player/playback-state';
import { isBounded } from '../../rules/edges';
import { showsAll, visibleRegion } from '../../view/camera';
import { isList } from '../library/state';
import { hasCursor } from '../session/modes';
import type { Session } from '../session/session';
import type { State } from '../session/state';

/** While cells lie out of view, this often it is checked whether they are more than spaceships. */
const CHECK_MS = 300;

function isCameraFree(state: State): boolean {
  const { mode, drag, following } = state;
  // A move would stretch a stroke, and the strip above the help or a list is too small to set the zoom by.
  if (drag || mode.kind === 'help' || isList(mode)) return false;
  // A move takes the cursor along, so then it has to have been asked for.
  return following === 'pattern' || (following !== 'nothing' && !hasCursor(state));
}

/** Whether the world is a Wolfram rule's picture that can grow only longer. */
export function scrolls({ rule, edges }: Pick<Frame, 'rule' | 'edges'>): boolean {
  return rule.soupStyle().isAtTop === true && Number.isFinite(edges.width) && !isBounded(edges);
}

/** Moves the camera by itself: after the whole pattern, a spaceship, an engine or the newest row, or back from growth. */
export function useFollowing({ store, player }: Session, state: State, playback: PlaybackState): void {
  const { following, camera, viewport } = state;
  const { frame, findings, isRunning } = playback;
  const isFree = isCameraFree(state);
  const { verdict, growth } = findings;
  const engine = following !== 'pattern' && growth?.kind !== 'gun' ? growth : undefined;
  const isScrolling = isFree && following !== 'pattern' && scrolls(frame);
  const isTracking =
    isFree &&
    !isScrolling &&
    (following === 'pattern' || verdict?.kind === 'spaceship' || engine !== undefined);

  // By the time that these run, the tour may have begun another scene, whose camera must be left as it was set.
  useEffect(() => {
    if (!isScrolling || !frame.bounds || player.state.frame.start !== frame.start) return;
    store.dispatch({ type: 'extended', box: frame.bounds });
  }, [store, player, isScrolling, frame.start, frame.bounds]);

  useEffect(() => {
    if (!isTracking || player.state.frame.start !== frame.start) return;
    const box = engine
      ? engineBoxAt(engine, frame.generation)
      : isBounded(frame.edges)
        ? player.frames.liveBox()
        : frame.bounds;
    if (box) store.dispatch({ type: 'followed', box });
  }, [store, player, frame.start, frame.bounds, frame.edges, frame.generation, isTracking, engine]);

  const mayZoomOut =
    isFree &&
    !isTracking &&
    !isScrolling &&
    following === 'activity' &&
    !state.counts &&
    !isBounded(frame.edges);
  const isOverflowing = mayZoomOut && frame.bounds !== null && !showsAll(camera, viewport, frame.bounds);
  // While paused it looks once at each frame, and again after each move until the view has caught up.
  const pausedAt = isRunning ? undefined : frame.generation;

  useEffect(() => {
    if (!isOverflowing) return undefined;
    const accommodate = () => {
      const box = player.frames.activityNear(visibleRegion(camera, viewport).box);
      if (box) store.dispatch({ type: 'accommodated', box });
    };
    const first = setImmediate(accommodate);
    const later = pausedAt === undefined ? setInterval(accommodate, CHECK_MS) : undefined;
    return () => {
      clearImmediate(first);
      clearInterval(later);
    };
  }, [store, player, isOverflowing, pausedAt, camera, viewport]);
}
