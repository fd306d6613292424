// Modes lie on one another, and leaving one uncovers the last:
//
//     watch  <  edit  <  select  <  hold or move  <  a panel, a prompt or a question
//
// Any layer may be missing, and there is never more than one of each.

import { cellBox } from '../../base/geometry';
import { type Camera, showsAll } from '../../view/camera';
import type { EditMode, Held } from '../edit/state';
import type { QuestionMode } from '../files/state';
import type { HelpMode } from '../help/keys';
import type { InfoMode } from '../info/state';
import { withViewport } from '../layout';
import type { ListMode } from '../library/state';
import type { PromptMode } from '../prompt/state';
import type { State } from './state';

/** A mode in which the keys act on the grid. */
export type GridMode = { readonly kind: 'watch' } | EditMode;

/** The one thing that the keys are doing. */
export type Mode = GridMode | PromptMode | QuestionMode | ListMode | HelpMode | InfoMode;

export type ModeKind = Mode['kind'];

/** A zoom that was changed for the sake of a mode. It is changed back afterwards, unless the user has set another. */
export interface ZoomChange {
  readonly before: Camera;
  readonly zoom: number;
}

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

/** The modes of the grid, from the lowest, whether or not something is open over them. */
function gridModesOf({ mode, modeStack }: State): readonly GridMode[] {
  return isOnGrid(mode) ? [...modeStack, mode] : modeStack;
}

/** What the grid shows: a cursor, a selection, a pattern that is held, or none of them. */
export function gridModeOf(state: State): GridMode {
  return gridModesOf(state).at(-1) ?? WATCH;
}

/** Whether cells are being moved. They are still in the world, so it may not change. */
export function isMovingCells(state: State): boolean {
  return gridModeOf(state).kind === 'move';
}

export const STILL_MOVING = 'Put the cells down first, with Enter. Esc puts them back.';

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
