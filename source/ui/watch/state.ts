// Where the camera looks, and what it follows.
import { type Box, centredBox, type Point } from '../../base/geometry';
import {
  accommodating,
  type Camera,
  fitted,
  following,
  movedBy,
  placed,
  type ScreenPosition,
  showsAll,
  visibleRegion,
  zoomed,
} from '../../view/camera';
import { BLOCKS_ZOOM, closestFit, HALVES_ZOOM } from '../../view/zoom';
import { withCamera, withCursorAt } from '../edit/cursor';
import { withZoomForInfo } from '../info/state';
import type { ArrowDirection } from '../session/binding';
import { hasCursor, withoutModes, withZoomRestored, type ZoomChange } from '../session/modes';
import type { Action, State } from '../session/state';

export interface WatchState {
  readonly camera: Camera;
  /**
   * What the camera keeps in view. At first that is the `activity`, once the user has zoomed only a lone `spaceship`
   * or a puffer's engine, and once they have panned `nothing`. They can also ask for the whole `pattern`.
   */
  readonly following: 'activity' | 'spaceship' | 'nothing' | 'pattern';
  /** Present while each cell shows its count of neighbours. */
  readonly counts?: { readonly zoomChange?: ZoomChange };
}

export type WatchAction =
  | { readonly type: 'panned'; readonly direction: ArrowDirection }
  /** The world is dragged so that `cell` is under `position`. */
  | { readonly type: 'dragged'; readonly cell: Point; readonly position: ScreenPosition }
  | { readonly type: 'zoomed'; readonly by: number; readonly position?: ScreenPosition }
  /** A soup is shown no closer than fills the window. */
  | { readonly type: 'fitted'; readonly box: Box; readonly isSoup?: boolean }
  /** A box that is followed moves, and one that is accommodated grows. */
  | { readonly type: 'followed' | 'accommodated'; readonly box: Box }
  | { readonly type: 'followingToggled' }
  | { readonly type: 'cameraRestored'; readonly camera: Camera }
  | { readonly type: 'countsToggled'; readonly minZoom: number }
  | WorldChanged;

/** Another world has taken the place of the last. */
interface WorldChanged {
  readonly type: 'worldChanged';
  /** What to show of it. */
  readonly box: Box | null;
  readonly worldBox: Box | null;
  readonly isSoup: boolean;
}

/** A pan by key is this share of the view's height. */
const PAN_PARTS = 8;

export function reduceWatching(state: State, action: Action): State {
  const { camera, viewport, worldBox } = state;
  const aimed = (next: Camera, following = state.following) =>
    next === camera && following === state.following ? state : withCamera({ ...state, following }, next);
  switch (action.type) {
    case 'panned':
      return aimed(panned(state, action.direction), 'nothing');
    case 'dragged':
      return aimed(placed(camera, viewport, action.cell, action.position), 'nothing');
    case 'zoomed':
      return aimed(
        zoomedBy(state, action.by, action.position),
        followingAfterZoom(state, action.by, action.position),
      );
    case 'fitted':
      return aimed(fitted(action.box, viewport, action.isSoup ? HALVES_ZOOM : undefined));
    case 'followed':
      return worldBox && showsAll(camera, viewport, worldBox)
        ? state
        : withZoomForInfo(
            aimed(following(camera, viewport, action.box, state.following !== 'spaceship')),
            camera,
          );
    case 'accommodated':
      return withZoomForInfo(aimed(accommodating(camera, viewport, action.box)), camera);
    case 'cameraRestored':
      return aimed(action.camera, 'spaceship');
    case 'followingToggled':
      return { ...state, following: state.following === 'pattern' ? 'nothing' : 'pattern' };
    case 'countsToggled': {
      if (state.counts) return withZoomRestored({ ...state, counts: undefined }, state.counts.zoomChange);
      const zoom = Math.min(action.minZoom, camera.zoom);
      const closer = aimed({
        centre: hasCursor(state) && zoom < camera.zoom ? state.cursor : camera.centre,
        zoom,
      });
      return { ...closer, counts: { zoomChange: { before: camera, zoom } } };
    }
    case 'worldChanged':
      return onAnotherWorld({ ...state, worldBox: action.worldBox }, action);
    default:
      return state;
  }
}

/** It moves by whole characters where it can, so that the view slides without changing. */
function panned({ camera, viewport }: State, { dx, dy }: ArrowDirection): Camera {
  const { level } = visibleRegion(camera, viewport);
  const stride =
    BigInt(Math.ceil(Math.ceil(viewport.rows / PAN_PARTS) * level.dotsPerRow)) << BigInt(level.scale);
  return movedBy(camera, BigInt(dx) * stride, BigInt(dy) * stride);
}

function zoomedBy(state: State, by: number, position?: ScreenPosition): Camera {
  const isTowardsCursor = by < 0 && !position && hasCursor(state);
  return zoomed(
    isTowardsCursor ? { ...state.camera, centre: state.cursor } : state.camera,
    state.viewport,
    by,
    position,
  );
}

/** Following the whole pattern would at once undo a zoom in. */
function followingAfterZoom({ following }: State, by: number, position?: ScreenPosition): State['following'] {
  if (position || (following === 'pattern' && by < 0)) return 'nothing';
  return following === 'activity' ? 'spaceship' : following;
}

/** What belonged to the last world goes: its selection, and the zooms that modes would change back to. */
function onAnotherWorld(state: State, { box, isSoup }: WorldChanged): State {
  const kept = withoutModes(state, 'select', 'move');
  const forgetZoom = <Mode extends object>(mode: Mode) =>
    'zoomChange' in mode ? { ...mode, zoomChange: undefined } : mode;
  const camera = fitted(
    box ?? centredBox(1, 1),
    kept.viewport,
    isSoup || !box ? minOpeningZoom(kept, box) : undefined,
  );
  const next: State = {
    ...kept,
    mode: forgetZoom(kept.mode),
    modeStack: kept.modeStack.map(forgetZoom),
    camera,
    following: state.following === 'pattern' ? 'pattern' : 'activity',
    counts: state.counts && {},
  };
  return withCursorAt(next, camera.centre);
}

/** A soup fills the window at 1:1, and a blank plane starts at a zoom that suits drawing. */
function minOpeningZoom({ viewport }: State, box: Box | null): number {
  return box ? HALVES_ZOOM : Math.max(closestFit(viewport.graphics), BLOCKS_ZOOM);
}
