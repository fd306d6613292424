// How the window is shared between the grid, a panel and the two bars.
import type { Size } from '../base/geometry';
import { MAX_SIDE } from '../base/limits';
import type { WindowSize } from '../terminal/events';
import { type Viewport, visibleRegion } from '../view/camera';
import { type Graphics, HALVES_ZOOM, pixelsPerDot } from '../view/zoom';
import type { ModeKind } from './session/modes';
import type { State } from './session/state';

/** The status bar and the hint line. */
const BAR_ROWS = 2;

/** With fewer rows than this left for it, the grid makes way for a panel altogether. */
const MIN_GRID_ROWS = 6;

/** The most rows that each panel has a use for. */
const PANEL_ROWS: Partial<Record<ModeKind, number>> = {
  help: 22,
  library: 22,
  folder: 22,
  rules: 22,
  info: 18,
};

/** The info panel is about the pattern above it, so it takes no more than this share of a window that is tall enough. */
const INFO_SHARE = 0.6;
const MIN_INFO_ROWS = 8;

/** The rows above the bars. */
export function rowsAboveBars({ rows }: WindowSize, isScreensaver: boolean): number {
  return isScreensaver ? rows : Math.max(rows - BAR_ROWS, 0);
}

/** How many of the rows above the bars a mode's panel takes. */
export function panelRowsIn(rows: number, kind: ModeKind): number {
  const most = PANEL_ROWS[kind] ?? 0;
  const wanted =
    kind === 'info' ? Math.min(most, Math.max(Math.floor(rows * INFO_SHARE), MIN_INFO_ROWS)) : most;
  return wanted === 0 || rows >= wanted + MIN_GRID_ROWS ? wanted : rows;
}

const SOUP_CELL_PIXELS = 4;

/** The zoom at which a soup fills the window: 1:1 in text, and finer in pixels. */
export function soupZoom(graphics: Graphics): number {
  if (graphics.kind !== 'pixels') return HALVES_ZOOM;
  const { side } = pixelsPerDot(HALVES_ZOOM, graphics.characterSize);
  return HALVES_ZOOM + Math.max(Math.round(Math.log2(side / SOUP_CELL_PIXELS)), 0);
}

/** The world that exactly fills a viewport. */
export function soupSizeIn(viewport: Viewport, zoom = soupZoom(viewport.graphics)): Size {
  const { box } = visibleRegion({ centre: { x: 0n, y: 0n }, zoom }, viewport);
  const side = (length: bigint) => Math.min(Math.max(Number(length), 1), MAX_SIDE);
  return { width: side(box.width), height: side(box.height) };
}

// The grid's viewport, which follows from the window, the open panel and the graphics.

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
