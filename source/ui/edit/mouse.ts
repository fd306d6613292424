// What the mouse does on the grid and in a list.
import { cellBox, encloses, type Point } from '../../base/geometry';
import { drawing } from '../../cells/board';
import { limitsOf } from '../../rules/edges';
import type { PointerEvent } from '../../terminal/events';
import { cellAt, type ScreenPosition, visibleRegion } from '../../view/camera';
import { panelRowsIn, rowsAboveBars } from '../layout';
import { scrollBy } from '../library/commands';
import { firstShown, itemsOf } from '../library/lists';
import { isHolding, isList, isOnGrid } from '../session/modes';
import type { Session } from '../session/session';
import type { Drag, ListMode } from '../session/state';
import { zoomBy } from '../watch/view';
import { isTooSmallToEdit } from './cursor';
import { applyEdit, lineOf, penOf } from './drawing';
import { putDown } from './holding';
import { lift } from './selection';

/** A list has its title and its search field above its rows. */
const LIST_HEADING_ROWS = 2;

export function point(session: Session, event: PointerEvent): void {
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
    const by = gesture === 'wheelUp' ? -1 : 1;
    if (isOnGrid(mode)) zoomBy(by, position)(session);
    else scrollBy(by)(session);
  } else if (!isOnGrid(mode)) {
    if (gesture === 'press' && isList(mode)) selectRow(session, mode, event.row);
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
  const { mode } = store.state;
  const begin = (purpose: Drag['purpose']) =>
    store.dispatch({ type: 'dragChanged', drag: { purpose, cell } });
  const world = limitsOf(player.state.frame.edges);

  if (button === 'middle' || (mode.kind === 'watch' && button === 'left')) {
    begin('pan');
  } else if (isHolding(mode)) {
    store.dispatch(button === 'left' ? { type: 'pointed', cell } : { type: 'left' });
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
  } else if (!world || encloses(world, cellBox(cell))) {
    const isOnlyAiming = isTooSmallToEdit(store.state);
    store.dispatch({ type: 'pointed', cell });
    if (isOnlyAiming) return;
    applyEdit(session, drawing(lineOf(cell, cell), button === 'right' ? 0 : penOf(session)));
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
  applyEdit(session, drawing(lineOf(drag.cell, cursor), drag.purpose === 'draw' ? penOf(session) : 0), true);
  store.dispatch({ type: 'dragChanged', drag: { ...drag, cell: cursor } });
}

function selectRow({ store }: Session, mode: ListMode, screenRow: number): void {
  const rows = rowsAboveBars(store.state.size, false);
  const listRows = panelRowsIn(rows, mode.kind) - LIST_HEADING_ROWS;
  const count = itemsOf(mode).length;
  const row = screenRow - (rows - listRows);
  const to = firstShown(mode.selected, count, listRows) + row;
  if (row >= 0 && row < listRows && to < count) store.dispatch({ type: 'scrolled', to });
}
