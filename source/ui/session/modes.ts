// Modes lie on one another, and leaving one uncovers the last:
//
//     watch  <  edit  <  select  <  hold or move  <  a panel, a field or a question
//
// Any layer may be missing, and there is never more than one of each.
import { cellBox } from '../../base/geometry';
import { showsAll } from '../../view/camera';
import { withViewport } from '../layout';
import type { GridMode, Held, ListMode, Mode, ModeKind, State, ZoomChange } from './state';

const WATCH: GridMode = { kind: 'watch' };
const LAYERS: Partial<Record<ModeKind, number>> = { watch: 0, edit: 1, select: 2, hold: 3, move: 3 };
const TOP_LAYER = 4;

export function isOnGrid(mode: Mode): mode is GridMode {
  return mode.kind in LAYERS;
}

/** Whether a pattern is in the hand, be it a new one or cells that are being moved. */
export function isHolding(mode: Mode): mode is Extract<Mode, Held> {
  return mode.kind === 'hold' || mode.kind === 'move';
}

export function isList(mode: Mode): mode is ListMode {
  return 'selected' in mode;
}

/** The modes of the grid, from the lowest, whether or not something is open over them. */
function gridModesOf({ mode, modeStack }: State): readonly GridMode[] {
  return isOnGrid(mode) ? [...modeStack, mode] : modeStack;
}

/** What the grid shows: a cursor, a selection, a pattern that is held, or none of them. */
export function gridModeOf(state: State): GridMode {
  return gridModesOf(state).at(-1) ?? WATCH;
}

/** Whether cells are being moved. They are still in the world, so it may not change. */
export function isMoving(state: State): boolean {
  return gridModeOf(state).kind === 'move';
}

export function hasCursor(state: State): boolean {
  return gridModeOf(state).kind !== 'watch';
}

/** A mode laid over those that belong under it, in place of any others. */
export function entering(state: State, mode: Mode): State {
  const layerOf = ({ kind }: Mode) => LAYERS[kind] ?? TOP_LAYER;
  return withModes(state, [...gridModesOf(state).filter((under) => layerOf(under) < layerOf(mode)), mode]);
}

export function leaving(state: State): State {
  return withModes(state, state.modeStack);
}

export function withoutModes(state: State, ...kinds: ModeKind[]): State {
  const modes = [...state.modeStack, state.mode];
  const kept = modes.filter(({ kind }) => !kinds.includes(kind));
  return kept.length === modes.length ? state : withModes(state, kept);
}

/** The zoom changed back, and the centre too unless the view has moved far away since. */
export function withZoomRestored(state: State, change: ZoomChange | undefined): State {
  if (change?.zoom !== state.camera.zoom) return state;
  const { before } = change;
  const isNear = showsAll(before, state.viewport, cellBox(state.camera.centre));
  return { ...state, camera: isNear ? before : { ...state.camera, zoom: before.zoom } };
}

function withModes(state: State, modes: readonly Mode[]): State {
  const dropped = [state.mode, ...state.modeStack.toReversed()].filter((mode) => !modes.includes(mode));
  const next = withViewport({
    ...state,
    mode: modes.at(-1) ?? WATCH,
    modeStack: modes.slice(0, -1).filter(isOnGrid),
  });
  return dropped.reduce(
    (now, mode) => withZoomRestored(now, 'zoomChange' in mode ? mode.zoomChange : undefined),
    next,
  );
}
