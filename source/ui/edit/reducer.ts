import { type Box, cellBox, centreOf, intersection, type Point, union } from '../../base/geometry';
import { visibleRegion } from '../../view/camera';
import { BLOCKS_ZOOM, closestFit } from '../../view/zoom';
import type { CursorAction, Direction } from '../session/actions';
import { entering, hasCursor, isHolding, withoutModes } from '../session/modes';
import type { State } from '../session/state';
import { isTooSmallToEdit, showingCursor, showingHeld, withCursorAt } from './cursor';

/** The cursor, the box that it may stretch, and the pattern that it may hold. */
export function reduceCursor(state: State, action: CursorAction, worldBox: Box | null): State {
  const { mode, cursor } = state;
  // A cursor that was not showing appears in the middle of the view.
  const start = hasCursor(state) ? cursor : state.camera.centre;
  switch (action.type) {
    case 'editingBegan': {
      const editing = entering(state, { kind: 'edit' });
      return zoomedInToEdit(
        withCursorAt(editing, hasCursor(state) ? cursor : editing.camera.centre, worldBox),
      );
    }
    case 'cursorMoved': {
      const close = closeEnough(state);
      return showingCursor(pointing(close, movedCursor(close, action.direction, action.strides), worldBox));
    }
    case 'pointed':
      return pointing(state, action.cell, worldBox);
    case 'selected': {
      const box = action.box ?? cellBox(start);
      const nearest = cellBox(withCursorAt(state, box, worldBox).cursor);
      return selecting(state, worldBox ? (intersection(box, worldBox) ?? nearest) : box);
    }
    case 'pickedUp': {
      const { pattern } = action;
      const { x, y } = centreOf(pattern.board.bounds() ?? cellBox(start));
      const holding = entering(withoutModes(state, 'select'), {
        kind: 'hold',
        pattern,
        phases: [pattern.board.movedBy(-x, -y)],
      });
      return showingHeld(withCursorAt(holding, start, worldBox));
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
      return showingCursor(withCursorAt(entering(state, { kind: 'hold', ...held }), place, worldBox));
    }
    case 'turned':
    case 'phasesChanged': {
      if (!isHolding(mode)) return state;
      const phases =
        action.type === 'turned' ? mode.phases.map((phase) => phase.turned(action.turn)) : action.phases;
      return showingCursor(withCursorAt({ ...state, mode: { ...mode, phases } }, cursor, worldBox));
    }
    case 'putDown': {
      if (!isHolding(mode)) return state;
      const lastPlacement = { pattern: mode.pattern, phases: mode.phases, cursor };
      return withoutModes({ ...state, lastPlacement }, 'hold', 'move', 'select');
    }
  }
}

/** The cursor on a cell. A selection stretches to there. */
function pointing(state: State, cell: Point, worldBox: Box | null): State {
  const moved = closeEnough(withCursorAt(state, cell, worldBox));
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
  const zoom = Math.max(closestFit(viewport.graphics), BLOCKS_ZOOM);
  if (before.zoom <= zoom || mode.kind !== 'edit') return state;
  return { ...state, camera: { centre: cursor, zoom }, mode: { ...mode, zoomChange: { before, zoom } } };
}

/** A stride is one dot, so that a move shows at any zoom. */
function movedCursor(
  { mode, cursor, camera, viewport }: State,
  { dx, dy }: Direction,
  strides: number,
): Point {
  const { x, y } = mode.kind === 'select' ? mode.end : cursor;
  const cells = BigInt(strides) << BigInt(visibleRegion(camera, viewport).scale);
  return { x: x + BigInt(dx) * cells, y: y + BigInt(dy) * cells };
}
