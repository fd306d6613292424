// The cursor, the box that it may stretch, and the pattern that it may hold.

import { type Box, cellBox, centreOf, intersection, type Point, type Turn, union } from '../../base/geometry';
import type { Board } from '../../cells/board';
import type { Pattern } from '../../formats/pattern';
import type { Notice } from '../../player/playback-state';
import { fitted, visibleRegion } from '../../view/camera';
import { BLOCKS_ZOOM, drawingZoom, TILES_ZOOM } from '../../view/zoom';
import type { ArrowDirection } from '../session/binding';
import { entering, hasCursor, isHolding, withoutModes, type ZoomChange } from '../session/modes';
import type { Action, State } from '../session/state';
import { isTooSmallToEdit, showingCursor, showingHeld, withCursorAt } from './cursor';

/** A pattern in the hand. */
export interface Held {
  /** As it was picked up, with its own rule and edges. */
  readonly pattern: Pattern;
  /** Some of its generations in turn, placed relative to the cursor. The last is the one that is held. */
  readonly phases: readonly Board[];
  /** How many generations the first of them lies before the one that was picked up. */
  readonly stepsBack?: number;
}

export type EditMode =
  | { readonly kind: 'edit'; readonly zoomChange?: ZoomChange }
  /** The box has `anchor` in one corner, and `end`, which the arrows move, in the opposite one. */
  | { readonly kind: 'select'; readonly anchor: Point; readonly end: Point; readonly box: Box }
  | ({ readonly kind: 'hold' } & Held)
  /** The cells are still in the world, in `source`, until they are put down. */
  | ({ readonly kind: 'move'; readonly source: Box } & Held);

/** What a mouse button that is down is doing, and the cell that it has hold of or last drew. */
export interface Drag {
  readonly purpose: 'pan' | 'draw' | 'erase' | 'select' | 'lift' | 'move';
  readonly cell: Point;
}

export interface EditState {
  readonly cursor: Point;
  /** The state to draw, once the user has chosen one. */
  readonly pen?: number;
  readonly drag?: Drag;
  /** The last pattern as it was put down. */
  readonly lastPlacement?: Held & { readonly cursor: Point };
}

export type EditAction =
  | { readonly type: 'editingBegan' | 'editingEnded' }
  /** Shows all of a world that is small enough to edit so, or else these cells. With none, it shows a grid. */
  | { readonly type: 'framedToDraw'; readonly cells: Box | null }
  | { readonly type: 'penChosen'; readonly pen: number }
  | { readonly type: 'dragChanged'; readonly drag?: Drag }
  | { readonly type: 'cursorMoved'; readonly direction: ArrowDirection; readonly strides: number }
  | { readonly type: 'pointed' | 'placeChosen'; readonly cell: Point }
  /** Without a box, the selection is the one cell under the cursor. */
  | { readonly type: 'selected'; readonly box?: Box }
  /** With a `board`, that is held in place of the pattern's own. */
  | { readonly type: 'pickedUp'; readonly pattern: Pattern; readonly board?: Board }
  /** Cells of the world are taken up where they lie, by `handle`. With a `source` they are moved, and else copied. */
  | { readonly type: 'lifted'; readonly pattern: Pattern; readonly handle: Point; readonly source?: Box }
  | { readonly type: 'lastPickedUp' }
  | { readonly type: 'turned'; readonly turn: Turn }
  | { readonly type: 'phasesChanged'; readonly phases: readonly Board[]; readonly stepsBack?: number }
  | { readonly type: 'putDown' };

export const HOW_TO_BEGIN: Notice = {
  tone: 'info',
  text: 'Click squares to draw, or use the arrows and Enter. Space plays. ? helps.',
};

export function reduceEditing(state: State, action: Action): State {
  const { mode, cursor, worldBox } = state;
  // A cursor that was not showing appears in the middle of the view.
  const start = hasCursor(state) ? cursor : state.camera.centre;
  switch (action.type) {
    case 'editingBegan': {
      const editing = entering(state, { kind: 'edit' });
      return zoomedInToEdit(withCursorAt(editing, hasCursor(state) ? cursor : editing.camera.centre));
    }
    case 'framedToDraw': {
      const { camera, viewport } = state;
      const whole = worldBox && fitted(worldBox, viewport);
      if (whole && whole.zoom <= BLOCKS_ZOOM) return { ...state, camera: whole };
      return {
        ...state,
        camera: action.cells ? fitted(action.cells, viewport) : { ...camera, zoom: TILES_ZOOM },
      };
    }
    case 'editingEnded':
      return withoutModes(state, 'edit', 'select');
    case 'penChosen':
      return { ...state, pen: action.pen };
    case 'dragChanged':
      return { ...state, drag: action.drag };
    case 'cursorMoved': {
      const close = closeEnough(state);
      return showingCursor(pointing(close, movedCursor(close, action.direction, action.strides)));
    }
    case 'pointed':
      return pointing(state, action.cell);
    case 'placeChosen': {
      const there: State = {
        ...state,
        camera: { ...state.camera, centre: action.cell },
        following: 'nothing',
      };
      return hasCursor(state) ? pointing(there, action.cell) : { ...there, cursor: action.cell };
    }
    case 'selected': {
      const box = action.box ?? cellBox(start);
      const nearest = cellBox(withCursorAt(state, box).cursor);
      return selecting(state, worldBox ? (intersection(box, worldBox) ?? nearest) : box);
    }
    case 'pickedUp': {
      const { pattern, board = pattern.board } = action;
      const { x, y } = centreOf(board.bounds() ?? cellBox(start));
      const holding = entering(withoutModes(state, 'select'), {
        kind: 'hold',
        pattern,
        phases: [board.movedBy(-x, -y)],
      });
      return showingHeld(withCursorAt(holding, start));
    }
    case 'lifted': {
      const { pattern, handle, source } = action;
      const held = { pattern, phases: [pattern.board.movedBy(-handle.x, -handle.y)] };
      const holding = entering(state, source ? { kind: 'move', source, ...held } : { kind: 'hold', ...held });
      return showingCursor({ ...holding, cursor: handle });
    }
    case 'lastPickedUp': {
      if (!state.lastPlacement) return state;
      const { cursor: place, ...held } = state.lastPlacement;
      return showingCursor(withCursorAt(entering(state, { kind: 'hold', ...held }), place));
    }
    case 'turned':
    case 'phasesChanged': {
      if (!isHolding(mode)) return state;
      const phases =
        action.type === 'turned' ? mode.phases.map((phase) => phase.turned(action.turn)) : action.phases;
      const { stepsBack } = action.type === 'turned' ? mode : action;
      return showingCursor(withCursorAt({ ...state, mode: { ...mode, phases, stepsBack } }, cursor));
    }
    case 'putDown': {
      if (!isHolding(mode)) return state;
      const lastPlacement = { pattern: mode.pattern, phases: mode.phases, stepsBack: mode.stepsBack, cursor };
      return withoutModes({ ...state, lastPlacement }, 'hold', 'move', 'select');
    }
    default:
      return state;
  }
}

/** The cursor on a cell. A selection stretches to there. */
function pointing(state: State, cell: Point): State {
  const moved = closeEnough(withCursorAt(state, cell));
  const { mode, cursor: end } = moved;
  return mode.kind === 'select'
    ? { ...moved, mode: { ...mode, end, box: union(cellBox(mode.anchor), cellBox(end)) } }
    : moved;
}

function selecting(state: State, box: Box): State {
  const end = { x: box.x + box.width - 1n, y: box.y + box.height - 1n };
  return { ...entering(state, { kind: 'select', anchor: { x: box.x, y: box.y }, end, box }), cursor: end };
}

/** A held pattern can be moved at any zoom, but single cells have to be seen to be edited. */
function closeEnough(state: State): State {
  return state.mode.kind === 'edit' && isTooSmallToEdit(state) ? zoomedInToEdit(state) : state;
}

function zoomedInToEdit(state: State): State {
  const { mode, camera: before, cursor, viewport } = state;
  const zoom = drawingZoom(viewport.graphics);
  if (before.zoom <= zoom || mode.kind !== 'edit') return state;
  return { ...state, camera: { centre: cursor, zoom }, mode: { ...mode, zoomChange: { before, zoom } } };
}

/** A stride is one dot, so that a move shows at any zoom. */
function movedCursor(
  { mode, cursor, camera, viewport }: State,
  { dx, dy }: ArrowDirection,
  strides: number,
): Point {
  const { x, y } = mode.kind === 'select' ? mode.end : cursor;
  const cells = BigInt(strides) << BigInt(visibleRegion(camera, viewport).scale);
  return { x: x + BigInt(dx) * cells, y: y + BigInt(dy) * cells };
}
