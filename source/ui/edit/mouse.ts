// What the mouse does on the grid: it draws, selects and moves cells, and pans and zooms.
import { cellBox, encloses, type Point } from '../../base/geometry';
import { drawing } from '../../cells/board';
import type { PointerEvent } from '../../terminal/events';
import { cellAt, type ScreenPosition, visibleRegion } from '../../view/camera';
import { isHolding } from '../session/modes';
import { notify, type Session } from '../session/session';
import { zoomBy } from '../watch/view-keys';
import { isTooSmallToEdit } from './cursor';
import { applyEdit, cellsBetween, penOf } from './drawing';
import { putDown } from './holding';
import { lift } from './selection';
import type { Drag } from './state';

export function pointAtGrid(session: Session, event: PointerEvent): void {
  const { store } = session;
  const { mode, viewport, camera, drag } = store.state;
  const { gesture } = event;
  const position = {
    column: Math.min(event.column, viewport.columns - 1),
    row: Math.min(event.row, viewport.rows - 1),
  };
  const cell = cellAt(visibleRegion(camera, viewport), position);
  if (gesture !== 'drag') store.dispatch({ type: 'dragChanged' });

  if (gesture === 'wheelUp' || gesture === 'wheelDown') {
    zoomBy(gesture === 'wheelUp' ? -1 : 1, position)(session);
  } else if (gesture === 'press') {
    if (event.row < viewport.rows) press(session, event.button, cell);
  } else if (gesture === 'release') {
    if (drag?.purpose === 'move') putDown(session);
  } else if (gesture === 'drag' && drag) {
    continueDrag(session, drag, cell, position);
  } else if (isHolding(mode)) {
    store.dispatch({ type: 'pointed', cell });
  }
}

function press(session: Session, button: PointerEvent['button'], cell: Point): void {
  const { store, player } = session;
  const { mode, worldBox } = store.state;
  const begin = (purpose: Drag['purpose']) =>
    store.dispatch({ type: 'dragChanged', drag: { purpose, cell } });

  if (button === 'middle' || (mode.kind === 'watch' && button === 'left')) {
    begin('pan');
    if (button === 'left') notify(session, 'Press e to draw with the mouse. A drag moves the view.');
  } else if (isHolding(mode)) {
    store.dispatch(button === 'left' ? { type: 'pointed', cell } : { type: 'modeLeft' });
    if (button === 'left') putDown(session);
  } else if (
    mode.kind === 'select' &&
    button === 'left' &&
    player.state.selectedPopulation &&
    encloses(mode.box, cellBox(cell))
  ) {
    // The cells are lifted only once the mouse moves, so that a mere click is no edit.
    begin('lift');
  } else if (mode.kind !== 'edit') {
    player.pauseToEdit();
    store.dispatch({ type: 'selected', box: cellBox(cell) });
    begin('select');
  } else if (!worldBox || encloses(worldBox, cellBox(cell))) {
    const isOnlyAiming = isTooSmallToEdit(store.state);
    store.dispatch({ type: 'pointed', cell });
    if (isOnlyAiming) return;
    applyEdit(session, drawing(cellsBetween(cell, cell), button === 'right' ? 0 : penOf(session)));
    begin(button === 'right' ? 'erase' : 'draw');
  }
}

function continueDrag(session: Session, drag: Drag, cell: Point, position: ScreenPosition): void {
  const { store } = session;
  if (drag.purpose === 'pan') {
    store.dispatch({ type: 'dragged', cell: drag.cell, position });
    return;
  }
  if (drag.purpose === 'lift') {
    lift('move', drag.cell)(session);
    store.dispatch({ type: 'dragChanged', drag: { ...drag, purpose: 'move' } });
  }
  store.dispatch({ type: 'pointed', cell });
  const { cursor } = store.state;
  const isStroke = drag.purpose === 'draw' || drag.purpose === 'erase';
  if (!isStroke || (cursor.x === drag.cell.x && cursor.y === drag.cell.y)) return;
  applyEdit(
    session,
    drawing(cellsBetween(drag.cell, cursor), drag.purpose === 'draw' ? penOf(session) : 0),
    true,
  );
  store.dispatch({ type: 'dragChanged', drag: { ...drag, cell: cursor } });
}
