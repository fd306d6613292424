// All that the screen remembers, apart from the world, which is the player's. Each feature has a part of it.

import type { Box, Size } from '../../base/geometry';
import { ORIGIN } from '../../base/geometry';
import { Publisher } from '../../base/publisher';
import type { Notice } from '../../player/playback-state';
import type { TerminalEvent, WindowSize } from '../../terminal/events';
import type { Viewport } from '../../view/camera';
import type { Rgb } from '../../view/color';
import { THEME_NAMES, type Theme } from '../../view/themes';
import { GRAPHICS_MODES, type GraphicsMode, HALVES_ZOOM } from '../../view/zoom';
import { withCamera } from '../edit/cursor';
import { type EditAction, type EditState, HOW_TO_BEGIN, reduceEditing } from '../edit/state';
import { type FilesAction, type FilesState, reduceFiles } from '../files/state';
import type { Settings } from '../host';
import { type InfoAction, reduceInfo } from '../info/state';
import { fullViewport, withViewport } from '../layout';
import { type LibraryAction, reduceLibrary } from '../library/state';
import { type PromptAction, type PromptState, reducePrompt } from '../prompt/state';
import { reduceWatching, type WatchAction, type WatchState } from '../watch/state';
import { entering, type GridMode, leaving, type Mode } from './modes';

export interface State extends WatchState, EditState, PromptState, FilesState {
  readonly mode: Mode;
  /** The modes that this one lies over, from the lowest. */
  readonly modeStack: readonly GridMode[];
  /** A message in the hint line. It stays until the next key. */
  readonly notice?: Notice;

  readonly size: WindowSize;
  readonly isScreensaver: boolean;
  readonly theme: Theme;
  /** Those that the key goes through: ours, and any of the user's own. */
  readonly themes: readonly Theme[];
  readonly background?: Rgb;
  readonly isAscii: boolean;
  readonly hasLetters: boolean;
  readonly graphics: GraphicsMode;
  /** A character's size in pixels once the terminal has said that it shows images, or null once it is known not to. */
  readonly characterSize?: Size | null;
  /** The grid's share of the window. It follows from the fields above. */
  readonly viewport: Viewport;
  /** Where cells may lie, if not anywhere. */
  readonly worldBox: Box | null;
}

type ScreenAction =
  | { readonly type: 'modeEntered'; readonly mode: Mode }
  | { readonly type: 'modeLeft' | 'themeCycled' | 'graphicsCycled' }
  | { readonly type: 'scrolled'; readonly to: number }
  | { readonly type: 'noticed'; readonly notice?: Notice }
  | TerminalEvent;

export type Action =
  ScreenAction | WatchAction | EditAction | PromptAction | LibraryAction | FilesAction | InfoAction;

/** Each sees every action, and passes over those that are not for it. */
const REDUCERS = [
  reduceScreen,
  reduceWatching,
  reduceEditing,
  reducePrompt,
  reduceLibrary,
  reduceFiles,
  reduceInfo,
];

export function initialState(settings: Settings): State {
  const { size, isScreensaver, theme, isAscii, hasLetters, graphics } = settings;
  const notice = settings.notice ?? (settings.isEditing ? HOW_TO_BEGIN : undefined);
  return {
    ...{ size, isScreensaver, theme, isAscii, hasLetters, graphics, notice },
    themes: [...new Set([...THEME_NAMES, theme])],
    mode: { kind: 'watch' },
    modeStack: [],
    worldBox: null,
    viewport: fullViewport(settings),
    camera: { centre: ORIGIN, zoom: HALVES_ZOOM },
    following: 'activity',
    cursor: ORIGIN,
  };
}

/** The state changes here, and nowhere else. */
export function reduce(state: State, action: Action): State {
  return REDUCERS.reduce((now, reducer) => reducer(now, action), state);
}

/** The state is kept outside React, so that each key of a burst sees what the one before it did. */
export class Store extends Publisher<State> {
  dispatch = (action: Action): void => this.publish(reduce(this.state, action));
}

/** The modes, the notice and the window. */
function reduceScreen(state: State, action: Action): State {
  const { mode, camera } = state;
  const redisplayed = (change: Partial<State>) => withCamera(withViewport({ ...state, ...change }), camera);
  switch (action.type) {
    case 'modeEntered':
      return entering(state, action.mode);
    case 'modeLeft':
      return leaving(state);
    case 'scrolled':
      return 'scroll' in mode ? { ...state, mode: { ...mode, scroll: Math.max(action.to, 0) } } : state;
    case 'noticed':
      return { ...state, notice: action.notice };
    case 'themeCycled':
      return { ...state, theme: after(state.theme, state.themes) };
    case 'graphicsCycled':
      return redisplayed({ graphics: after(state.graphics, GRAPHICS_MODES), hasLetters: false });
    case 'background':
      return { ...state, background: action.color };
    case 'pixels':
      return redisplayed({ characterSize: action.characterSize ?? null });
    case 'wideBlocks':
      return redisplayed({ isAscii: true });
    case 'resize':
      return redisplayed({ size: action.size });
    default:
      return state;
  }
}

function after<Choice>(choice: Choice, choices: readonly Choice[]): Choice {
  return choices[(choices.indexOf(choice) + 1) % choices.length];
}
