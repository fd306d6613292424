import { turned } from '../../engine/cells/turn';
import { type Box, centredBox, centreOf, encloses } from '../../engine/geometry';
import { type Camera, fitted, following, movedBy, placed, sightOf, zoomed } from '../../render/camera';
import { HALVES_ZOOM } from '../../render/lens';
import { THEME_NAMES } from '../../render/themes';
import type { Settings } from '../host';
import { viewportIn } from '../layout';
import type { Action, CameraAction, CursorAction } from './actions';
import {
  isTooSmallToEdit,
  lookingThrough,
  showingCursor,
  showingHeld,
  withCursorAt,
  withCursorInCentre,
  zoomedInToEdit,
} from './cursor';
import type { State } from './state';
import { edited } from './text-field';

/** A pan by key is this share of the view's height. */
const PAN_PARTS = 8;
const ORIGIN = { x: 0n, y: 0n };

export function initialState(settings: Settings): State {
  return {
    mode: { kind: 'watch' },
    home: 'watch',
    size: settings.size,
    viewport: viewportIn(settings.size, settings),
    camera: { centre: ORIGIN, zoom: HALVES_ZOOM },
    following: 'spaceship',
    cursor: ORIGIN,
    arena: null,
    theme: settings.theme,
    drafts: {},
  };
}

/** All that the screen remembers changes here, and nowhere else. */
export function reduce(state: State, action: Action): State {
  const { mode } = state;
  switch (action.type) {
    case 'entered':
      return { ...state, mode: action.mode, home: action.mode.kind === 'watch' ? 'watch' : state.home };
    case 'left':
      return mode.kind === 'edit'
        ? { ...state, mode: { kind: 'watch' }, home: 'watch' }
        : { ...state, mode: { kind: state.home } };
    case 'typed':
      if (mode.kind === 'library')
        return { ...state, mode: { ...mode, field: edited(mode.field, action.edit), selected: 0 } };
      return mode.kind === 'field'
        ? { ...state, mode: { ...mode, field: edited(mode.field, action.edit) } }
        : state;
    case 'scrolled':
      if (mode.kind === 'library') return { ...state, mode: { ...mode, selected: Math.max(action.to, 0) } };
      return 'scroll' in mode ? { ...state, mode: { ...mode, scroll: Math.max(action.to, 0) } } : state;
    case 'answered':
      return { ...state, drafts: { ...state.drafts, [action.purpose]: action.refused } };
    case 'filed':
      return { ...state, lastPath: action.path };
    case 'dragChanged':
      return action.drag === state.drag ? state : { ...state, drag: action.drag };
    case 'noticed':
      return action.notice === state.notice ? state : { ...state, notice: action.notice };
    case 'themeCycled':
      return { ...state, theme: THEME_NAMES[(THEME_NAMES.indexOf(state.theme) + 1) % THEME_NAMES.length] };
    case 'backgroundLearned':
      return { ...state, background: action.color };
    case 'resized':
      return lookingThrough({ ...state, size: action.size, viewport: action.viewport }, state.camera);
    case 'editingBegan':
    case 'cursorMoved':
    case 'pointed':
    case 'pickedUp':
    case 'turned':
      return reduceCursor(state, action);
    default:
      return reduceCamera(state, action);
  }
}

function reduceCursor(state: State, action: CursorAction): State {
  const { mode, cursor } = state;
  switch (action.type) {
    case 'editingBegan':
      return zoomedInToEdit(
        withCursorInCentre({ ...state, mode: { kind: 'edit' }, home: 'edit', following: 'nothing' }),
      );
    case 'cursorMoved': {
      const close = mode.kind === 'edit' && isTooSmallToEdit(state) ? zoomedInToEdit(state) : state;
      const stride = BigInt(action.strides ?? 1) << BigInt(sightOf(close.camera, close.viewport).lens.scale);
      const { dx, dy } = action.direction;
      return showingCursor(
        withCursorAt(close, { x: cursor.x + BigInt(dx) * stride, y: cursor.y + BigInt(dy) * stride }),
      );
    }
    case 'pointed': {
      const pointed = withCursorAt(state, action.cell);
      return mode.kind === 'edit' && isTooSmallToEdit(state) ? zoomedInToEdit(pointed) : pointed;
    }
    case 'pickedUp': {
      const middle = centreOf(action.cells.bounds() ?? centredBox(1, 1));
      const held = {
        kind: 'hold',
        cells: action.cells.movedBy(-middle.x, -middle.y),
        name: action.name,
      } as const;
      const hasCursor = state.home === 'edit' || mode.kind === 'hold';
      return showingHeld(
        withCursorAt(
          { ...state, mode: held, following: 'nothing' },
          hasCursor ? cursor : state.camera.centre,
        ),
      );
    }
    case 'turned':
      if (mode.kind !== 'hold') return state;
      return showingCursor(
        withCursorAt({ ...state, mode: { ...mode, cells: turned(mode.cells, action.turn) } }, cursor),
      );
  }
}

function reduceCamera(state: State, action: CameraAction): State {
  const { camera, viewport } = state;
  const steered = (next: Camera) => lookingThrough({ ...state, following: 'nothing' }, next);
  switch (action.type) {
    case 'panned': {
      const { lens, dots } = sightOf(camera, viewport);
      const stride =
        BigInt(Math.ceil(dots.height / PAN_PARTS / lens.dotsPerRow) * lens.dotsPerRow) << BigInt(lens.scale);
      return steered(
        movedBy(camera, BigInt(action.direction.dx) * stride, BigInt(action.direction.dy) * stride),
      );
    }
    case 'dragged':
      return steered(placed(camera, viewport, action.cell, action.spot));
    case 'zoomed': {
      const isAiming =
        !action.spot && action.by < 0 && (state.mode.kind === 'edit' || state.mode.kind === 'hold');
      const next = zoomed(
        isAiming ? { ...camera, centre: state.cursor } : camera,
        viewport,
        action.by,
        action.spot,
      );
      // Zooming about the centre loses nothing from view that the camera was keeping there.
      return action.spot || (state.following === 'pattern' && action.by < 0)
        ? steered(next)
        : lookingThrough(state, next);
    }
    case 'fitted':
      return lookingThrough(state, fitted(action.box, viewport));
    case 'followed': {
      const next = isAllInView(state, state.arena) ? camera : following(camera, viewport, action.box);
      return next === camera ? state : lookingThrough(state, next);
    }
    case 'followingToggled':
      return { ...state, following: state.following === 'pattern' ? 'nothing' : 'pattern' };
    case 'worldChanged': {
      const shown = fitted(action.box ?? centredBox(1, 1), viewport, action.isSoup ? HALVES_ZOOM : 0);
      const keeps =
        state.following === 'pattern' ? 'pattern' : state.home === 'edit' ? 'nothing' : 'spaceship';
      return withCursorInCentre({ ...state, arena: action.arena, camera: shown, following: keeps });
    }
  }
}

function isAllInView({ camera, viewport }: State, box: Box | null): boolean {
  return box !== null && encloses(sightOf(camera, viewport).box, box);
}
