import type { Box } from '../../base/geometry';
import { THEME_NAMES } from '../../view/themes';
import { GRAPHICS_MODES, HALVES_ZOOM } from '../../view/zoom';
import { withCamera } from '../edit/cursor';
import { reduceCursor } from '../edit/reducer';
import type { Settings } from '../host';
import { fullViewport, withViewport } from '../layout';
import { edited, type TextEdit } from '../shared/text-field';
import { reduceCamera } from '../watch/reducer';
import type { Action } from './actions';
import { entering, isList, leaving, withoutModes } from './modes';
import type { Mode, State } from './state';

const ORIGIN = { x: 0n, y: 0n };

export function initialState(settings: Settings): State {
  const { size, isScreensaver, theme, isAscii, hasLetters, graphics, notice } = settings;
  return {
    ...{ size, isScreensaver, theme, isAscii, hasLetters, graphics, notice },
    mode: { kind: 'watch' },
    modeStack: [],
    viewport: fullViewport(settings),
    camera: { centre: ORIGIN, zoom: HALVES_ZOOM },
    following: 'activity',
    cursor: ORIGIN,
    pen: 1,
  };
}

/** All that the screen remembers changes here, and nowhere else. `worldBox` is where cells may lie, if not anywhere. */
export function reduce(state: State, action: Action, worldBox: Box | null): State {
  const redisplayed = (change: Partial<State>) =>
    withCamera(withViewport({ ...state, ...change }), state.camera, worldBox);
  switch (action.type) {
    case 'entered':
      return entering(state, action.mode);
    case 'left':
      return leaving(state);
    case 'editingEnded':
      return withoutModes(state, 'edit', 'select');
    case 'typed':
      return { ...state, mode: typedInto(state.mode, action.edit) };
    case 'scrolled':
      return { ...state, mode: scrolledTo(state.mode, Math.max(action.to, 0)) };
    case 'remembered':
      return { ...state, ...action.fields };
    case 'dragChanged':
      return action.drag === state.drag ? state : { ...state, drag: action.drag };
    case 'noticed':
      return action.notice === state.notice ? state : { ...state, notice: action.notice };
    case 'themeCycled':
      return { ...state, theme: after(state.theme, THEME_NAMES) };
    case 'graphicsCycled':
      return redisplayed({ graphics: after(state.graphics, GRAPHICS_MODES), hasLetters: false });
    case 'backgroundLearned':
      return { ...state, background: action.color };
    case 'pixelsLearned':
      return redisplayed({ characterSize: action.characterSize });
    case 'wideBlocksFound':
      return redisplayed({ isAscii: true });
    case 'resized':
      return redisplayed({ size: action.size });
    case 'editingBegan':
    case 'cursorMoved':
    case 'pointed':
    case 'selected':
    case 'pickedUp':
    case 'lifted':
    case 'lastPickedUp':
    case 'turned':
    case 'phasesChanged':
    case 'putDown':
      return reduceCursor(state, action, worldBox);
    default:
      return reduceCamera(state, action, worldBox);
  }
}

function after<Choice>(choice: Choice, choices: readonly Choice[]): Choice {
  return choices[(choices.indexOf(choice) + 1) % choices.length];
}

/** A new search starts from its best match. */
function typedInto(mode: Mode, edit: TextEdit): Mode {
  if (isList(mode)) return { ...mode, field: edited(mode.field, edit), selected: 0 };
  return mode.kind === 'field' ? { ...mode, field: edited(mode.field, edit) } : mode;
}

function scrolledTo(mode: Mode, row: number): Mode {
  if (isList(mode)) return { ...mode, selected: row };
  return 'scroll' in mode ? { ...mode, scroll: row } : mode;
}
