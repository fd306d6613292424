// All that the screen remembers, apart from the world, which is the player's.
import type { Box, Point, Size } from '../../base/geometry';
import type { Board } from '../../cells/board';
import type { Snapshot } from '../../engine/world';
import type { Pattern } from '../../formats/pattern';
import type { Notice } from '../../player/playback-state';
import type { FolderEntry } from '../../storage/folders';
import type { WindowSize } from '../../terminal/events';
import type { Camera, Viewport } from '../../view/camera';
import type { Rgb } from '../../view/color';
import type { ThemeName } from '../../view/themes';
import type { GraphicsMode } from '../../view/zoom';
import type { TextField } from '../shared/text-field';

export type FieldPurpose = 'goTo' | 'save' | 'open';

/** A zoom that was changed for the sake of a mode. It is changed back afterwards, unless the user has set another. */
export interface ZoomChange {
  readonly before: Camera;
  readonly zoom: number;
}

/** A pattern in the hand. */
export interface Held {
  /** As it was picked up, with its own rule and edges. */
  readonly pattern: Pattern;
  /** Its generations from then on, placed relative to the cursor. The last is the one that is held. */
  readonly phases: readonly Board[];
}

/** A mode in which the keys act on the grid. */
export type GridMode =
  | { readonly kind: 'watch' }
  | { readonly kind: 'edit'; readonly zoomChange?: ZoomChange }
  /** The box has `anchor` in one corner, and `end`, which the arrows move, in the opposite one. */
  | { readonly kind: 'select'; readonly anchor: Point; readonly end: Point; readonly box: Box }
  | ({ readonly kind: 'hold' } & Held)
  /** The cells are still in the world, in `source`, until they are put down. */
  | ({ readonly kind: 'move'; readonly source: Box } & Held);

/** A list that is narrowed by typing. */
interface ListState {
  readonly field: TextField;
  readonly selected: number;
}

/** The one thing that the keys are doing. */
export type Mode =
  | GridMode
  /** `suggestion` is the answer if nothing is typed. */
  | {
      readonly kind: 'field';
      readonly purpose: FieldPurpose;
      readonly field: TextField;
      readonly suggestion?: string;
    }
  /** The second is for unsaved edits that are not in the present world. */
  | { readonly kind: 'confirmQuit' | 'confirmQuitEarlier' }
  | { readonly kind: 'confirmReplace'; readonly path: string }
  /** The built-in patterns, and then `files`. */
  | ({ readonly kind: 'library'; readonly files: readonly FolderEntry[] } & ListState)
  | ({ readonly kind: 'folder'; readonly path: string; readonly files: readonly FolderEntry[] } & ListState)
  | ({ readonly kind: 'rules' } & ListState)
  /** `notice` is the one that was showing when the help was opened. */
  | { readonly kind: 'help'; readonly scroll: number; readonly notice?: Notice }
  /** `part` is the selection, which is identified alone. */
  | {
      readonly kind: 'info';
      readonly scroll: number;
      readonly part?: Snapshot;
      readonly zoomChange?: ZoomChange;
    };

export type ListMode = Extract<Mode, ListState>;

export type ModeKind = Mode['kind'];

/** What a mouse button that is down is doing, and the cell that it has hold of or last drew. */
export interface Drag {
  readonly purpose: 'pan' | 'draw' | 'erase' | 'select' | 'lift' | 'move';
  readonly cell: Point;
}

/** A pattern as it was put down. */
export interface Placement extends Held {
  readonly cursor: Point;
}

export interface State {
  readonly mode: Mode;
  /** The modes that this one lies over, from the lowest. */
  readonly modeStack: readonly GridMode[];
  /** A message in the hint line. It stays until the next key. */
  readonly notice?: Notice;

  readonly size: WindowSize;
  readonly isScreensaver: boolean;
  readonly theme: ThemeName;
  readonly background?: Rgb;
  readonly isAscii: boolean;
  readonly hasLetters: boolean;
  readonly graphics: GraphicsMode;
  /** A character's size in pixels once the terminal has said that it shows images, or null once it is known not to. */
  readonly characterSize?: Size | null;
  /** The grid's share of the window. It follows from the fields above. */
  readonly viewport: Viewport;

  readonly camera: Camera;
  /**
   * What the camera keeps in view. At first that is the `activity`, once the user has zoomed only a lone `spaceship`
   * or a puffer's engine, and once they have panned `nothing`. They can also ask for the whole `pattern`.
   */
  readonly following: 'activity' | 'spaceship' | 'nothing' | 'pattern';
  /** Present while each cell shows its count of neighbours. */
  readonly counts?: { readonly zoomChange?: ZoomChange };

  readonly cursor: Point;
  /** The state that is drawn. */
  readonly pen: number;
  readonly drag?: Drag;
  readonly lastPlacement?: Placement;

  /** A path that was refused, which its field offers once more for mending. */
  readonly refusedPath?: { readonly purpose: FieldPurpose; readonly text: string };
  /** Where this world was last saved or opened from. */
  readonly lastPath?: string;
  readonly lastFolder?: string;
  /** A file that could not be opened in its turn, and that the next turn starts from. */
  readonly skippedPath?: string;
}
