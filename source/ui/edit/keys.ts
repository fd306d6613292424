import { type ArrowDirection, bind, compass, type Hints, HOLDING, WORLD } from '../session/binding';
import { dispatching } from '../session/session';
import * as drawing from './drawing';
import * as holding from './holding';
import { stepHeldBack, stepHeldOn } from './phases';
import * as selection from './selection';

const moveBy = (strides: number) => (direction: ArrowDirection) =>
  dispatching({ type: 'cursorMoved', direction, strides });

const ARROWS = ['up', 'left', 'down', 'right'];
const SHIFTED_ARROWS = ARROWS.map((arrow) => `shift+${arrow}`);
const BY_ONE = compass(ARROWS, moveBy(1));
const BY_ONE_OR_EIGHT = { ...BY_ONE, ...compass(SHIFTED_ARROWS, moveBy(8)) };

const DIGITS = Object.fromEntries(
  Array.from({ length: 10 }, (_, state) => [state, drawing.choosePen(() => state)]),
);
const previousPen = drawing.choosePen((pen, states) => (pen + states - 1) % states);
const nextPen = drawing.choosePen((pen, states) => (pen + 1) % states);

// biome-ignore format: it reads best in columns
export const EDIT_KEYS = {
  edit:       bind('e',       'Edit; the mouse draws',  'edit',      ['watch', 'edit', 'select', 'info'], { e: drawing.toggleEditing }),
  cursor:     bind('arrows',  'Move the cursor',        'move',      ['edit'], BY_ONE),
  cursorBy8:  bind('WASD',    'The same, by 8',         'move by 8', ['edit', 'select', ...HOLDING], compass('WASD', moveBy(8))),
  toggle:     bind('Enter',   'Toggle the cell',        'toggle',    ['edit'], { enter: drawing.toggleCell }),
  pen:        bind('0-9 { }', 'The state to draw',      'state',     ['edit', 'select'], { ...DIGITS, '{': previousPen, '}': nextPen }),
  clear:      bind('C',       'Clear the world',        'clear',     ['watch', 'edit'], { C: drawing.clear }),
  undo:       bind('u',       'Undo',                   'undo',      WORLD, { u: drawing.undo }),
  redo:       bind('Ctrl+R',  'Redo',                   'redo',      WORLD, { 'ctrl+r': drawing.redo }),
  pickUpLast: bind('P',       'The last pattern again', 'again',     ['watch', 'edit'], { P: holding.pickUpLast }),
};

// biome-ignore format: it reads best in columns
export const SELECT_KEYS = {
  select:      bind('v',      'Select (or right-drag)',   'select',    ['watch', 'edit', 'select'], { v: selection.toggleSelecting }),
  selectAll:   bind('Ctrl+A', 'Select everything',        'all',       ['watch', 'edit', 'select'], { 'ctrl+a': selection.selectAll }),
  stretch:     bind('arrows', 'Stretch it (Shift: by 8)', 'stretch',   ['select'], BY_ONE_OR_EIGHT),
  lift:        bind('m M',    'Move it, copy it',         'move/copy', ['select'], { m: selection.lift('move'), M: selection.lift('copy') }),
  erase:       bind('Del',    'Clear it',                 'clear',     ['select'], { delete: selection.clearInside, backspace: selection.clearInside }),
  keep:        bind('K',      'Keep only it',             'keep',      ['select'], { K: selection.clearOutside }),
  fill:        bind('%',      'Fill it at random',        'fill',      ['select'], { '%': selection.fillAtRandom }),
  turnInPlace: bind('< >',    'Turn it in place',         'turn',      ['select'], { '<': selection.turnInPlace('anticlockwise'), '>': selection.turnInPlace('clockwise') }),
  flipInPlace: bind('x y',    'Flip it in place',         'flip',      ['select'], { x: selection.turnInPlace('flipX'), y: selection.turnInPlace('flipY') }),
};

// biome-ignore format: it reads best in columns
export const HOLD_KEYS = {
  moveHeld:  bind('arrows', 'Move it (Shift: by 8)',   'move',       HOLDING, BY_ONE_OR_EIGHT),
  turn:      bind('< >',    'Turn it; > is clockwise', 'turn',       HOLDING, { '<': holding.turn('anticlockwise'), '>': holding.turn('clockwise') }),
  flip:      bind('x y',    'Flip it across, down',    'flip',       HOLDING, { x: holding.turn('flipX'), y: holding.turn('flipY') }),
  phase:     bind('[ ]',    'Step it back, on',        'phase',      HOLDING, { '[': stepHeldBack, ']': stepHeldOn }),
  putDown:   bind('Enter',  'Put it down (or click)',  'put down',   HOLDING, { enter: holding.putDown }),
  openAlone: bind('Tab',    'Open it alone',           'open alone', HOLDING, { tab: holding.openAlone }),
};

const EDITING = ['undo', 'pickUpLast', 'select', 'library', 'save', 'play', 'stepAnyMode', 'clear'] as const;
const ON_SELECTION = ['erase', 'turnInPlace', 'flipInPlace', 'copy', 'info', 'keep', 'fill'] as const;
const ON_HELD = ['moveHeld', 'turn', 'flip', 'phase'] as const;
const whileHolding: Hints['hold'] = () => ['putDown', 'cancel', ...ON_HELD, 'help', 'openAlone', 'zoom'];

export const EDIT_HINTS: Hints = {
  edit(_, { frame }) {
    const pen = frame.rule.states > 2 ? (['pen'] as const) : [];
    return ['toggle', 'cancel', 'cursor', ...pen, 'help', ...EDITING, 'zoom'];
  },
  select: () => ['lift', 'cancel', 'help', ...ON_SELECTION, 'stretch', 'undo'],
  hold: whileHolding,
  move: whileHolding,
};
