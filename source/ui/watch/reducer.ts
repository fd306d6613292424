import { type Box, centredBox, intersection } from '../../base/geometry';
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
import { fullViewport } from '../layout';
import type { CameraAction, Direction } from '../session/actions';
import { entering, hasCursor, withoutModes, withZoomRestored } from '../session/modes';
import type { State } from '../session/state';

/** A pan by key is this share of the view's height. */
const PAN_PARTS = 8;

/** Where the camera looks, and what it follows. */
export function reduceCamera(state: State, action: CameraAction, worldBox: Box | null): State {
  const { camera, viewport } = state;
  const aimed = (next: Camera, following = state.following) =>
    next === camera && following === state.following
      ? state
      : withCamera({ ...state, following }, next, worldBox);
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
    case 'infoOpened': {
      const opened = entering(state, { kind: 'info', scroll: 0, part: action.part });
      const before = opened.camera;
      const seen = action.box && intersection(action.box, visibleRegion(before, fullViewport(state)).box);
      if (!seen || showsAll(before, opened.viewport, seen)) return opened;
      // A world that filled the window is cropped, since all of it would be a speck.
      const next = fitted(seen, opened.viewport, before.zoom);
      if (next.zoom > Math.max(before.zoom, HALVES_ZOOM) + 1) return opened;
      const zoomChange = { before, zoom: next.zoom };
      return { ...opened, camera: next, mode: { kind: 'info', scroll: 0, part: action.part, zoomChange } };
    }
    case 'worldChanged':
      return onAnotherWorld(state, action.box, action.isSoup, worldBox);
  }
}

/** A zoom that the view takes by itself in the strip above the info panel lasts only as long as the panel. */
function withZoomForInfo(state: State, previous: Camera): State {
  const { mode, camera } = state;
  if (mode.kind !== 'info' || camera.zoom === previous.zoom) return state;
  return {
    ...state,
    mode: { ...mode, zoomChange: { before: mode.zoomChange?.before ?? previous, zoom: camera.zoom } },
  };
}

/** It moves by whole characters where it can, so that the picture slides without changing. */
function panned({ camera, viewport }: State, { dx, dy }: Direction): Camera {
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

/** What belonged to the last world goes: its selection, its file, and the zooms that modes would change back to. */
function onAnotherWorld(state: State, box: Box | null, isSoup: boolean, worldBox: Box | null): State {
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
    lastPath: undefined,
    skippedPath: undefined,
  };
  return withCursorAt(next, camera.centre, worldBox);
}

/** A soup fills the window at 1:1, and a blank plane starts at a zoom that suits drawing. */
function minOpeningZoom({ viewport }: State, box: Box | null): number {
  return box ? HALVES_ZOOM : Math.max(closestFit(viewport.graphics), BLOCKS_ZOOM);
}
