// The grid's viewport, which follows from the window, the open panel and the graphics.
import type { Viewport } from '../../view/camera';
import type { Graphics } from '../../view/zoom';
import { panelRowsIn, rowsAboveBars } from '../layout';
import type { State } from './state';

type Display = Pick<
  State,
  'size' | 'isScreensaver' | 'isAscii' | 'hasLetters' | 'graphics' | 'characterSize'
>;

function graphicsOf({ graphics, characterSize, isAscii, hasLetters }: Display): Graphics {
  if (graphics === 'pixels' && characterSize) return { kind: 'pixels', characterSize };
  return { kind: isAscii || hasLetters ? 'letters' : graphics === 'blocks' ? 'blocks' : 'text' };
}

/** The viewport while no panel is open. */
export function fullViewport(display: Display): Viewport {
  const rows = rowsAboveBars(display.size, display.isScreensaver);
  return { columns: display.size.columns, rows, graphics: graphicsOf(display) };
}

/** The state with its viewport brought up to date. A grid that a panel hides altogether keeps all its rows. */
export function withViewport(state: State): State {
  const full = fullViewport(state);
  const viewport = { ...full, rows: full.rows - panelRowsIn(full.rows, state.mode.kind) || full.rows };
  return JSON.stringify(viewport) === JSON.stringify(state.viewport) ? state : { ...state, viewport };
}
