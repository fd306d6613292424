import type { Size } from '../base/geometry';
import type { ScreenPosition } from '../view/camera';
import type { Rgb } from '../view/color';

export interface WindowSize {
  readonly columns: number;
  readonly rows: number;
}

export interface PointerEvent extends ScreenPosition {
  readonly type: 'pointer';
  readonly gesture: 'press' | 'drag' | 'release' | 'hover' | 'wheelUp' | 'wheelDown';
  readonly button: 'left' | 'middle' | 'right';
}

/** What a terminal reports beside keys. Ink has no hook for these. */
export type TerminalEvent =
  | PointerEvent
  /** The program has entered the full screen, at the start or after `fg`. */
  | { readonly type: 'entered' }
  /** A key that has no name here, such as F5. */
  | { readonly type: 'otherKey' }
  | { readonly type: 'paste'; readonly text: string }
  | { readonly type: 'resize'; readonly size: WindowSize }
  | { readonly type: 'background'; readonly color: Rgb }
  /** Blocks and braille take more than one column each here, so only ASCII will line up. */
  | { readonly type: 'wideBlocks' }
  /** The size of a character in pixels, or undefined if images cannot be shown. */
  | { readonly type: 'pixels'; readonly characterSize: Size | undefined };
