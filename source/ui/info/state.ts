import { type Box, intersection } from '../../base/geometry';
import type { Snapshot } from '../../engine/world';
import { type Camera, fitted, showsAll, visibleRegion } from '../../view/camera';
import { HALVES_ZOOM } from '../../view/zoom';
import { fullViewport } from '../layout';
import { entering, type ZoomChange } from '../session/modes';
import type { Action, State } from '../session/state';

export interface InfoMode {
  readonly kind: 'info';
  readonly scroll: number;
  /** The selection, which is identified alone. */
  readonly part?: Snapshot;
  readonly zoomChange?: ZoomChange;
}

/** `box` is what should stay in view above the panel. */
export type InfoAction = { readonly type: 'infoOpened'; readonly box: Box | null; readonly part?: Snapshot };

export function reduceInfo(state: State, action: Action): State {
  if (action.type !== 'infoOpened') return state;
  const mode: InfoMode = { kind: 'info', scroll: 0, part: action.part };
  const opened = entering(state, mode);
  const before = opened.camera;
  const seen = action.box && intersection(action.box, visibleRegion(before, fullViewport(state)).box);
  if (!seen || showsAll(before, opened.viewport, seen)) return opened;
  // A world that filled the window is cropped, since all of it would be a speck.
  const next = fitted(seen, opened.viewport, before.zoom);
  if (next.zoom > Math.max(before.zoom, HALVES_ZOOM) + 1) return opened;
  return { ...opened, camera: next, mode: { ...mode, zoomChange: { before, zoom: next.zoom } } };
}

/** A zoom that the view takes by itself in the strip above the info panel lasts only as long as the panel. */
export function withZoomForInfo(state: State, previous: Camera): State {
  const { mode, camera } = state;
  if (mode.kind !== 'info' || camera.zoom === previous.zoom) return state;
  return {
    ...state,
    mode: { ...mode, zoomChange: { before: mode.zoomChange?.before ?? previous, zoom: camera.zoom } },
  };
}
