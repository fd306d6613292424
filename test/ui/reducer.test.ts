import { describe, expect, test } from 'vitest';
import { initialState, reduce } from '../../source/ui/session/state';
import { SETTINGS } from '../support/app';
import { picture, toBoard } from '../support/reference';

const WORLD_BOX = { x: -5n, y: -5n, width: 10n, height: 10n };
const EDIT = { type: 'editingBegan' };
const PICK_UP = { type: 'pickedUp', pattern: { board: toBoard(picture('xxx')) } };
const HELP = { type: 'modeEntered', mode: { kind: 'help', scroll: 0 } };
const LIBRARY = {
  type: 'modeEntered',
  mode: { kind: 'library', field: { before: '', after: '' }, selected: 0, files: [] },
};
const LEAVE = { type: 'modeLeft' };
const BOUNDED = { type: 'worldChanged', box: WORLD_BOX, worldBox: WORLD_BOX, isSoup: false };
const right = (strides) => ({ type: 'cursorMoved', direction: { dx: 1, dy: 0 }, strides });

const after = (...actions) => actions.reduce(reduce, initialState(SETTINGS));

describe('modes', () => {
  test.each([
    ['leaving a panel returns to the pattern that is held', [EDIT, PICK_UP, HELP, LEAVE], 'hold'],
    ['dropping a pattern returns to editing', [EDIT, LIBRARY, PICK_UP, LEAVE], 'edit'],
    ['a second pattern replaces the first', [PICK_UP, LIBRARY, PICK_UP, LEAVE], 'watch'],
    ['a second panel replaces the first', [EDIT, HELP, LIBRARY, LEAVE], 'edit'],
    ['editing can end under a panel', [EDIT, HELP, { type: 'editingEnded' }, LEAVE], 'watch'],
    ['there is no leaving the last', [EDIT, LEAVE, LEAVE, LEAVE], 'watch'],
  ])('%s', (_, actions, kind) => {
    expect(after(...actions).mode.kind).toBe(kind);
  });
});

describe('the cursor', () => {
  test('starts at the centre of the view, zoomed in far enough to edit', () => {
    const far = after({ type: 'fitted', box: { x: 1000n, y: 0n, width: 2000n, height: 2000n } }, EDIT);
    expect(far).toMatchObject({ cursor: { x: 2000n, y: 1000n }, camera: { zoom: 0 } });
  });

  test('stops at the edge of a bounded world, and so does the far end of what it holds', () => {
    expect(after(BOUNDED, EDIT, right(50)).cursor.x).toBe(4n);
    expect(after(BOUNDED, PICK_UP, right(50)).cursor.x).toBe(3n);
  });

  test('takes the camera along when it leaves the 40 cells in view', () => {
    expect(after(EDIT, right(19)).camera.centre.x).toBe(0n);
    expect(after(EDIT, right(20)).camera.centre.x).toBeGreaterThan(0n);
  });
});

describe('the camera', () => {
  const FOLLOW = { type: 'followingToggled' };

  test.each([
    ['a pan ends following', [FOLLOW, { type: 'panned', direction: { dx: 1, dy: 0 } }], 'nothing'],
    ['zooming in ends following', [FOLLOW, { type: 'zoomed', by: -1 }], 'nothing'],
    ['zooming out does not', [FOLLOW, { type: 'zoomed', by: 1 }], 'pattern'],
    ['a new world is followed again', [{ type: 'zoomed', by: 1 }, BOUNDED], 'activity'],
  ])('%s', (_, actions, following) => {
    expect(after(...actions).following).toBe(following);
  });

  test('does not chase anything round a world that is all in view', () => {
    const corner = { x: 4n, y: 4n, width: 1n, height: 1n };
    expect(after(BOUNDED, { type: 'followed', box: corner }).camera).toEqual(after(BOUNDED).camera);
  });
});
