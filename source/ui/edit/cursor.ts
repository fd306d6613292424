// The cursor, with any pattern that it holds, stays inside the world, and the camera and it keep each other in view.
import { type Box, cellBox, centreOf, encloses, type Point } from '../../base/geometry';
import { max, min } from '../../base/integers';
import type { Board } from '../../cells/board';
import type { Rule } from '../../rules/rule';
import { type Camera, fitted, revealing, visibleRegion } from '../../view/camera';
import { gridModeOf, isHolding } from '../session/modes';
import type { State } from '../session/state';
import type { Held } from './state';

/** The phase that is held, relative to the cursor. */
export function heldBoard({ phases }: Held): Board {
  return phases[phases.length - 1];
}

/** The state that is drawn. The one that was chosen may be of an earlier rule. */
export function penUnder({ states, legend }: Rule, { pen }: State): number {
  return states > 2 && pen !== undefined && pen < states ? pen : (legend.firstPen ?? 1);
}

/** Where a box's corner goes to keep it inside another. Along a side that is too long for that, it stays. */
function keptInside(box: Box, outer: Box): Point {
  const along = (start: bigint, length: bigint, outerStart: bigint, outerLength: bigint) =>
    length > outerLength ? start : max(min(start, outerStart + outerLength - length), outerStart);
  return {
    x: along(box.x, box.width, outer.x, outer.width),
    y: along(box.y, box.height, outer.y, outer.height),
  };
}

/** The cells that the cursor covers: its own, or those of the pattern that it holds. */
function coveredBox(state: State): Box {
  const [mode, { cursor }] = [gridModeOf(state), state];
  const held = isHolding(mode) ? heldBoard(mode).bounds() : null;
  return held ? { ...held, x: held.x + cursor.x, y: held.y + cursor.y } : cellBox(cursor);
}

/** The cursor put on a cell, or as near to it as the world's edges allow. */
export function withCursorAt(state: State, cursor: Point): State {
  const covered = coveredBox({ ...state, cursor });
  const corner = state.worldBox ? keptInside(covered, state.worldBox) : covered;
  return { ...state, cursor: { x: cursor.x + corner.x - covered.x, y: cursor.y + corner.y - covered.y } };
}

/** The camera moved, if need be, to show the cursor. */
export function showingCursor(state: State): State {
  const { camera, viewport } = state;
  const view = visibleRegion(camera, viewport).box;
  const covered = coveredBox(state);
  const shown =
    covered.width <= view.width && covered.height <= view.height ? covered : cellBox(state.cursor);
  return encloses(view, shown) ? state : { ...state, camera: revealing(camera, viewport, shown) };
}

/** The camera changed by the user. A cursor that it leaves behind is brought along; a selection stays as it is. */
export function withCamera(state: State, camera: Camera): State {
  const view = visibleRegion(camera, state.viewport).box;
  const isPinned = gridModeOf(state).kind === 'select';
  return withCursorAt(
    { ...state, camera },
    isPinned ? state.cursor : keptInside(cellBox(state.cursor), view),
  );
}

/** Whether a character is so many cells that the cursor cannot be aimed. */
export function isTooSmallToEdit({ camera, viewport }: State): boolean {
  const { level } = visibleRegion(camera, viewport);
  return level.scale > 0 || level.dotsPerColumn > 1;
}

/** The camera drawn back, if need be, to show all of the pattern that is held. */
export function showingHeld(state: State): State {
  const covered = coveredBox(state);
  const { zoom } = fitted(covered, state.viewport, state.camera.zoom);
  return showingCursor(
    zoom > state.camera.zoom ? { ...state, camera: { centre: centreOf(covered), zoom } } : state,
  );
}
