import type { Box, Point, Size, Turn } from '../../base/geometry';
import type { Board } from '../../cells/board';
import type { Snapshot } from '../../engine/world';
import type { Pattern } from '../../formats/pattern';
import type { Notice } from '../../player/playback-state';
import type { WindowSize } from '../../terminal/events';
import type { Camera, ScreenPosition } from '../../view/camera';
import type { Rgb } from '../../view/color';
import type { TextEdit } from '../shared/text-field';
import type { Drag, Mode, State } from './state';

/** -1, 0 or 1 along each axis. */
export interface Direction {
  readonly dx: number;
  readonly dy: number;
}

export type CameraAction =
  | { readonly type: 'panned'; readonly direction: Direction }
  /** The world is dragged so that `cell` is under `position`. */
  | { readonly type: 'dragged'; readonly cell: Point; readonly position: ScreenPosition }
  | { readonly type: 'zoomed'; readonly by: number; readonly position?: ScreenPosition }
  /** A soup is shown no closer than fills the window. */
  | { readonly type: 'fitted'; readonly box: Box; readonly isSoup?: boolean }
  /** A box that is followed moves, and one that is accommodated grows. */
  | { readonly type: 'followed' | 'accommodated'; readonly box: Box }
  | { readonly type: 'followingToggled' }
  | { readonly type: 'cameraRestored'; readonly camera: Camera }
  | { readonly type: 'countsToggled'; readonly minZoom: number }
  /** `box` is what should stay in view above the panel. */
  | { readonly type: 'infoOpened'; readonly box: Box | null; readonly part?: Snapshot }
  /** Another world has taken the place of the last. `box` is what to show of it. */
  | { readonly type: 'worldChanged'; readonly box: Box | null; readonly isSoup: boolean };

export type CursorAction =
  | { readonly type: 'editingBegan' }
  | { readonly type: 'cursorMoved'; readonly direction: Direction; readonly strides: number }
  | { readonly type: 'pointed'; readonly cell: Point }
  /** Without a box, the selection is the one cell under the cursor. */
  | { readonly type: 'selected'; readonly box?: Box }
  | { readonly type: 'pickedUp'; readonly pattern: Pattern }
  /** Cells of the world are taken up where they lie, by `handle`. With a `source` they are moved, and else copied. */
  | { readonly type: 'lifted'; readonly pattern: Pattern; readonly handle: Point; readonly source?: Box }
  | { readonly type: 'lastPickedUp' }
  | { readonly type: 'turned'; readonly turn: Turn }
  | { readonly type: 'phasesChanged'; readonly phases: readonly Board[] }
  | { readonly type: 'putDown' };

/** The fields that are simply set. */
type Remembered = Pick<State, 'pen' | 'refusedPath' | 'lastPath' | 'lastFolder' | 'skippedPath'>;

export type Action =
  | CameraAction
  | CursorAction
  | { readonly type: 'entered'; readonly mode: Mode }
  | { readonly type: 'left' }
  | { readonly type: 'editingEnded' }
  | { readonly type: 'typed'; readonly edit: TextEdit }
  /** The selection of a list, or the scroll of a panel, moves to a row. */
  | { readonly type: 'scrolled'; readonly to: number }
  | { readonly type: 'remembered'; readonly fields: Partial<Remembered> }
  | { readonly type: 'dragChanged'; readonly drag?: Drag }
  | { readonly type: 'noticed'; readonly notice?: Notice }
  | { readonly type: 'themeCycled' }
  | { readonly type: 'graphicsCycled' }
  | { readonly type: 'backgroundLearned'; readonly color: Rgb }
  | { readonly type: 'pixelsLearned'; readonly characterSize: Size | null }
  | { readonly type: 'wideBlocksFound' }
  | { readonly type: 'resized'; readonly size: WindowSize };
