// Where the camera looks, and what it follows.

import { type Box, centredBox, centreOf, type Point } from '../../base/geometry';
import { max } from '../../base/integers';
import {
  accommodating,
  type Camera,
  fitted,
  following,
  movedBy,
  placed,
  revealing,
  type ScreenPosition,
  showsAll,
  type Viewport,
  visibleRegion,
  zoomed,
} from '../../view/camera';
import { drawingZoom, HALVES_ZOOM } from '../../view/zoom';
import { withCamera, withCursorAt } from '../edit/cursor';
import { withZoomForInfo } from '../info/state';
import { soupZoom } from '../layout';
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
  /** Present for the first seconds of a scene of the tour. */
  readonly caption?: { readonly title: string; readonly remark: string };
}

export type WatchAction =
  | { readonly type: 'panned'; readonly direction: ArrowDirection }
  /** The world is dragged so that `cell` is under `position`. */
  | { readonly type: 'dragged'; readonly cell: Point; readonly position: ScreenPosition }
  | {
      readonly type: 'zoomed';
      readonly by: number;
      readonly position?: ScreenPosition;
      readonly cells?: Box | null;
    }
  | ({ readonly type: 'fitted'; readonly box: Box } & Framing)
  /** A box that is followed moves, one that is accommodated grows, and one that is extended grows downwards. */
  | { readonly type: 'followed' | 'accommodated' | 'extended'; readonly box: Box }
  | { readonly type: 'followingToggled' | 'captionEnded' }
  | ({ readonly type: 'sceneBegan' } & Pick<State, 'camera' | 'following' | 'theme' | 'caption'>)
  | { readonly type: 'cameraRestored'; readonly camera: Camera }
  | { readonly type: 'countsToggled'; readonly minZoom: number; readonly cells?: Box | null }
  | WorldChanged;

interface Framing {
  /** A soup is shown no closer than fills the window. */
  readonly isSoup?: boolean;
  /** The room that the cells are going to need. */
  readonly view?: Box;
}

/** Another world has taken the place of the last. */
interface WorldChanged extends Framing {
  readonly type: 'worldChanged';
  /** What to show of it. */
  readonly box: Box | null;
  readonly worldBox: Box | null;
}

/** A pan by key is this share of the view's height. */
const PAN_PARTS = 8;

/** The rows left free under a Wolfram rule's newest, so that the next ones are seen to be born. */
const ROWS_AHEAD = 2n;

export function reduceWatching(state: State, action: Action): State {
  const { camera, viewport, worldBox } = state;
  const aimed = (next: Camera, following = state.following) =>
    next === camera && following === state.following ? state : withCamera({ ...state, following }, next);
  switch (action.type) {
    case 'panned':
      return aimed(panned(state, action.direction), 'nothing');
    case 'dragged':
      return {
        ...aimed(placed(camera, viewport, action.cell, action.position), 'nothing'),
        notice: undefined,
      };
    case 'zoomed':
      return aimed(
        zoomedBy(state, action.by, action.position, action.cells),
        followingAfterZoom(state, action.by, action.position),
      );
    case 'fitted':
      return aimed(framing(action.box, viewport, action));
    case 'followed':
      return worldBox && showsAll(camera, viewport, worldBox)
        ? state
        : withZoomForInfo(
            aimed(following(camera, viewport, action.box, state.following !== 'spaceship')),
            camera,
          );
    case 'accommodated':
      return withZoomForInfo(aimed(accommodating(camera, viewport, action.box)), camera);
    case 'extended':
      return aimed(showingNewestRow(state, action.box));
    case 'cameraRestored':
      return aimed(action.camera, 'spaceship');
    case 'sceneBegan':
      return { ...aimed(action.camera, action.following), theme: action.theme, caption: action.caption };
    case 'captionEnded':
      return { ...state, caption: undefined };
    case 'followingToggled':
      return { ...state, following: state.following === 'pattern' ? 'nothing' : 'pattern' };
    case 'countsToggled': {
      if (state.counts) return withZoomRestored({ ...state, counts: undefined }, state.counts.zoomChange);
      const zoom = Math.min(action.minZoom, camera.zoom);
      const closer = aimed(zoomedBy(state, zoom - camera.zoom, undefined, action.cells));
      return { ...closer, counts: { zoomChange: { before: camera, zoom } } };
    }
    case 'worldChanged':
      return onAnotherWorld({ ...state, worldBox: action.worldBox }, action);
    default:
      return state;
  }
}

/** Shows the cells, and as much of the room that they need as can be had before they grow too small to make out. */
function framing(box: Box, viewport: Viewport, { view, isSoup }: Framing): Camera {
  if (isSoup || !view) return fitted(view ?? box, viewport, isSoup ? HALVES_ZOOM : undefined);
  const roomy = fitted(view, viewport);
  const zoom = Math.max(soupZoom(viewport.graphics), fitted(box, viewport).zoom);
  const closer = revealing({ ...roomy, zoom }, viewport, box, 3n);
  return roomy.zoom <= zoom && showsAll(roomy, viewport, box) ? roomy : closer;
}

/** The picture hangs from the top of the view until it reaches the bottom, and then scrolls. */
function showingNewestRow({ camera, viewport }: State, { y, height }: Box): Camera {
  const { box: view, scale } = visibleRegion(camera, viewport);
  const top = max(y - 1n, y + height + ROWS_AHEAD - view.height);
  const dots = (top - view.y) >> BigInt(scale);
  return movedBy(camera, 0n, dots << BigInt(scale));
}

/** It moves by whole characters where it can, so that the view slides without changing. */
function panned({ camera, viewport }: State, { dx, dy }: ArrowDirection): Camera {
  const { level } = visibleRegion(camera, viewport);
  const stride =
    BigInt(Math.ceil(Math.ceil(viewport.rows / PAN_PARTS) * level.dotsPerRow)) << BigInt(level.scale);
  return movedBy(camera, BigInt(dx) * stride, BigInt(dy) * stride);
}

/** Zooming in by key heads for the cursor, or else for the cells, which the opening view may have set to one side. */
function zoomedBy(state: State, by: number, position?: ScreenPosition, cells?: Box | null): Camera {
  const { camera, viewport, cursor } = state;
  const next = zoomed(camera, viewport, by, position);
  if (by >= 0 || position) return next;
  if (hasCursor(state)) return { ...next, centre: cursor };
  const keepsCells = cells && state.following !== 'nothing' && showsAll(camera, viewport, cells);
  return keepsCells && !showsAll(next, viewport, cells) ? { ...next, centre: centreOf(cells) } : next;
}

/** Following the whole pattern would at once undo a zoom in. */
function followingAfterZoom({ following }: State, by: number, position?: ScreenPosition): State['following'] {
  if (position || (following === 'pattern' && by < 0)) return 'nothing';
  return following === 'activity' ? 'spaceship' : following;
}

/** What belonged to the last world goes: its selection, and the zooms that modes would change back to. */
function onAnotherWorld(state: State, change: WorldChanged): State {
  const kept = withoutModes(state, 'select', 'move');
  const forgetZoom = <Mode extends object>(mode: Mode) =>
    'zoomChange' in mode ? { ...mode, zoomChange: undefined } : mode;
  const camera = change.box ? framing(change.box, kept.viewport, change) : blankCamera(kept.viewport);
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

/** A blank plane starts at a zoom that suits drawing. */
function blankCamera(viewport: Viewport): Camera {
  return fitted(centredBox(1, 1), viewport, drawingZoom(viewport.graphics));
}
