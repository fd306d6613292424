// The one table behind the keys, the hint line and the help.
import { faster, slower } from '../player/pace';
import * as editing from './edit/drawing';
import * as holding from './edit/holding';
import * as selection from './edit/selection';
import { copy, replaceFile } from './files/commands';
import { browse, choosePattern, chooseRule, openLibrary, openRules, scrollBy } from './library/commands';
import { ask, complete, submit, type } from './prompt/commands';
import {
  cancel,
  interrupt,
  leave,
  quit,
  quitOrAsk,
  suspend,
  toggleHelp,
  toggleInfo,
  undoInstead,
} from './quit/keys';
import type { Direction } from './session/actions';
import { isMoving } from './session/modes';
import type { Command } from './session/session';
import type { ModeKind, State } from './session/state';
import { newSoup } from './watch/soup';
import { changePace, playOrPause, rewind, stepBy } from './watch/time';
import * as view from './watch/view';

/** Some keys, and what they do in some modes. No key has two bindings in one mode. */
export interface Binding {
  /** The keys as the user reads them. */
  readonly label: string;
  readonly help: string;
  /** A word or two for the hint line. */
  readonly hint: string;
  readonly modes: readonly ModeKind[];
  /** What each key does, by the name that `keyName` gives it. */
  readonly keys: Readonly<Record<string, Command>>;
}

const HOLDING: ModeKind[] = ['hold', 'move'];
const GRID: ModeKind[] = ['watch', 'edit', 'select', ...HOLDING];
const VIEWING: ModeKind[] = [...GRID, 'info'];
/** While cells are being moved they are still in the world, so it may not change. */
const WORLD = VIEWING.filter((mode) => mode !== 'move');
const PANELS: ModeKind[] = ['help', 'info'];
const LISTS: ModeKind[] = ['library', 'folder', 'rules'];
const TYPING: ModeKind[] = ['field', ...LISTS];
const QUITTING: ModeKind[] = ['confirmQuit', 'confirmQuitEarlier'];
const QUESTIONS: ModeKind[] = [...QUITTING, 'confirmReplace'];
const EVERYWHERE: ModeKind[] = [...GRID, ...PANELS, ...TYPING, ...QUESTIONS];

const PAGE_ROWS = 10;
const ARROWS = ['up', 'left', 'down', 'right'];
const DIRECTIONS: Direction[] = [
  { dx: 0, dy: -1 },
  { dx: -1, dy: 0 },
  { dx: 0, dy: 1 },
  { dx: 1, dy: 0 },
];

/** Four keys, for up, left, down and right. */
function compass(names: Iterable<string>, command: (direction: Direction) => Command): Binding['keys'] {
  return Object.fromEntries([...names].map((name, index) => [name, command(DIRECTIONS[index])]));
}

const BY_ONE = compass(ARROWS, editing.moveBy(1));
const BY_ONE_OR_EIGHT = {
  ...BY_ONE,
  ...compass(
    ARROWS.map((arrow) => `shift+${arrow}`),
    editing.moveBy(8),
  ),
};
const DIGITS = Object.fromEntries(
  Array.from({ length: 10 }, (_, state) => [state, editing.choosePen(() => state)]),
);
const previousPen = editing.choosePen((pen, states) => (pen + states - 1) % states);
const nextPen = editing.choosePen((pen, states) => (pen + 1) % states);

function bind(
  ...[label, help, hint, modes, keys]: [string, string, string, ModeKind[], Binding['keys']]
): Binding {
  return { label, help, hint, modes, keys };
}

/** The keys under the help's headings. */
// biome-ignore format: it reads best in columns
export const SECTIONS = {
  Time: {
    play:        bind('Space',     'Play or pause',            'play/pause', WORLD, { ' ': playOrPause }),
    step:        bind('← →',       'Step back, on',            'step',       ['watch', 'info'], { left: stepBy(-1n), right: stepBy(1n) }),
    stepAnyMode: bind(', . n',     'The same, in any mode',    'step',       WORLD, { ',': stepBy(-1n), '.': stepBy(1n), n: stepBy(1n) }),
    step100:     bind('Shift+← →', 'Step by 100',              'step 100',   ['watch', 'edit', 'info'], { 'shift+left': stepBy(-100n), 'shift+right': stepBy(100n) }),
    page100:     bind('PgUp PgDn', 'The same, in any mode',    'step 100',   WORLD, { pageUp: stepBy(-100n), pageDown: stepBy(100n) }),
    speed:       bind('↑ ↓',       'Faster, slower',           'speed',      ['watch'], { up: changePace(faster), down: changePace(slower) }),
    goTo:        bind('g',         'Go to a generation',       'go to',      WORLD, { g: ask('goTo') }),
    rewind:      bind('r',         'Back to the start',        'restart',    WORLD, { r: rewind }),
    soup:        bind('N',         'A new soup',               'new soup',   WORLD, { N: newSoup }),
  },
  View: {
    pan:         bind('wasd hjkl', 'Pan (or drag)',            'pan',        VIEWING, { ...compass('wasd', view.pan), ...compass('khjl', view.pan) }),
    zoom:        bind('+ -',       'Zoom (or the wheel)',      'zoom',       VIEWING, { '+': view.zoomBy(-1), '=': view.zoomBy(-1), '-': view.zoomBy(1) }),
    fit:         bind('f F',       'Fit, keep in view',        'fit',        VIEWING, { f: view.fit, F: view.toggleFollowing }),
    counts:      bind('c',         'Show why cells live, die', 'counts',     VIEWING, { c: view.toggleCounts }),
    info:        bind('i',         'Verdict and census',       'info',       [...WORLD, 'help'], { i: toggleInfo }),
    theme:       bind('t',         'The next theme',           'theme',      VIEWING, { t: view.nextTheme }),
    graphics:    bind('G',         'Text, blocks or pixels',   'graphics',   VIEWING, { G: view.nextGraphics }),
  },
  Patterns: {
    library:     bind('p',         'The library (or paste)',   'patterns',   WORLD, { p: openLibrary }),
    browse:      bind('[ ]',       'The previous, the next',   'next',       ['watch', 'info'], { '[': browse(-1), ']': browse(1) }),
    rule:        bind('R',         'Change the rule',          'rule',       WORLD, { R: openRules }),
    save:        bind('Ctrl+S',    'Save, or make a picture',  'save',       [...WORLD, 'confirmQuit'], { 'ctrl+s': ask('save') }),
    open:        bind('Ctrl+O',    'Open a file or a folder',  'open',       WORLD, { 'ctrl+o': ask('open') }),
    copy:        bind('Y',         'Copy the RLE',             'RLE',        WORLD, { Y: copy }),
  },
  Program: {
    cancel:      bind('Esc',       'Leave, or stop the work',  'leave',      EVERYWHERE, { escape: cancel }),
    help:        bind('?',         'This help',                'help',       [...GRID, ...PANELS], { '?': toggleHelp }),
    quit:        bind('q',         'Quit',                     'quit',       [...GRID, ...PANELS], { q: quitOrAsk }),
    interrupt:   bind('Ctrl+C',    'Quit, rescuing edits',     'quit',       EVERYWHERE, { 'ctrl+c': interrupt }),
    suspend:     bind('Ctrl+Z',    'Suspend',                  'suspend',    EVERYWHERE, { 'ctrl+z': suspend }),
  },
  Edit: {
    edit:        bind('e',         'Edit; the mouse draws',    'edit',       ['watch', 'edit', 'select', 'info'], { e: editing.toggleEditing }),
    cursor:      bind('arrows',    'Move the cursor',          'move',       ['edit'], BY_ONE),
    cursorBy8:   bind('WASD',      'The same, by 8',           'move by 8',  ['edit', 'select', ...HOLDING], compass('WASD', editing.moveBy(8))),
    toggle:      bind('Enter',     'Toggle the cell',          'toggle',     ['edit'], { enter: editing.toggleCell }),
    pen:         bind('0-9 { }',   'The state to draw',        'state',      ['edit', 'select'], { ...DIGITS, '{': previousPen, '}': nextPen }),
    clear:       bind('C',         'Clear the world',          'clear',      ['watch', 'edit'], { C: editing.clear }),
    undo:        bind('u',         'Undo',                     'undo',       WORLD, { u: editing.undo }),
    redo:        bind('Ctrl+R',    'Redo',                     'redo',       WORLD, { 'ctrl+r': editing.redo }),
    pickUpLast:  bind('P',         'The last pattern again',   'again',      ['watch', 'edit'], { P: holding.pickUpLast }),
  },
  Select: {
    select:      bind('v',         'Select (or right-drag)',   'select',     ['watch', 'edit', 'select'], { v: selection.toggleSelecting }),
    selectAll:   bind('Ctrl+A',    'Select everything',        'all',        ['watch', 'edit', 'select'], { 'ctrl+a': selection.selectAll }),
    stretch:     bind('arrows',    'Stretch it (Shift: by 8)', 'stretch',    ['select'], BY_ONE_OR_EIGHT),
    lift:        bind('m M',       'Move it, copy it',         'move/copy',  ['select'], { m: selection.lift('move'), M: selection.lift('copy') }),
    erase:       bind('Del',       'Clear it',                 'clear',      ['select'], { delete: selection.clearInside, backspace: selection.clearInside }),
    keep:        bind('K',         'Keep only it',             'keep',       ['select'], { K: selection.clearOutside }),
    fill:        bind('%',         'Fill it at random',        'fill',       ['select'], { '%': selection.fillAtRandom }),
    turnInPlace: bind('< >',       'Turn it in place',         'turn',       ['select'], { '<': selection.turnInPlace('anticlockwise'), '>': selection.turnInPlace('clockwise') }),
    flipInPlace: bind('x y',       'Flip it in place',         'flip',       ['select'], { x: selection.turnInPlace('flipX'), y: selection.turnInPlace('flipY') }),
  },
  'Holding a pattern': {
    moveHeld:    bind('arrows',    'Move it (Shift: by 8)',    'move',       HOLDING, BY_ONE_OR_EIGHT),
    turn:        bind('< >',       'Turn it; > is clockwise',  'turn',       HOLDING, { '<': holding.turn('anticlockwise'), '>': holding.turn('clockwise') }),
    flip:        bind('x y',       'Flip it across, down',     'flip',       HOLDING, { x: holding.turn('flipX'), y: holding.turn('flipY') }),
    phase:       bind('[ ]',       'Step it back, on',         'phase',      HOLDING, { '[': holding.stepHeldBack, ']': holding.stepHeldOn }),
    putDown:     bind('Enter',     'Put it down (or click)',   'put down',   HOLDING, { enter: holding.putDown }),
    openAlone:   bind('Tab',       'Open it alone',            'open alone', HOLDING, { tab: holding.openAlone }),
  },
};

/** The keys of panels, fields and questions, which the help leaves to the hint line. */
// biome-ignore format: as above
const UNLISTED = {
  scroll:      bind('↑ ↓',       'Scroll',                  'scroll',         [...LISTS, ...PANELS], { up: scrollBy(-1), down: scrollBy(1) }),
  scrollPage:  bind('PgUp PgDn', 'Scroll by a page',        'page',           [...LISTS, 'help'], { pageUp: scrollBy(-PAGE_ROWS), pageDown: scrollBy(PAGE_ROWS) }),
  holdEntry:   bind('Enter',     'Pick the pattern up',     'pick up',        ['library'], { enter: choosePattern('hold') }),
  openEntry:   bind('Tab',       'Open the pattern alone',  'open alone',     ['library'], { tab: choosePattern('open') }),
  openFile:    bind('Enter',     'Open the file',           'open',           ['folder'], { enter: choosePattern('open') }),
  holdFile:    bind('Tab',       'Pick the pattern up',     'pick up',        ['folder'], { tab: choosePattern('hold') }),
  ruleFromNow: bind('Enter',     'Change the rule now',     'from now on',    ['rules'], { enter: chooseRule(false) }),
  ruleAtStart: bind('Tab',       'Change it and restart',   'from the start', ['rules'], { tab: chooseRule(true) }),
  submit:      bind('Enter',     'Confirm',                 'confirm',        ['field'], { enter: submit }),
  complete:    bind('Tab',       'Complete a path',         'complete',       ['field'], { tab: complete }),
  caret:       bind('← →',       'Move the caret',          'move',           TYPING, { left: type('left'), right: type('right') }),
  caretToEnd:  bind('Home End',  'Go to either end',        'ends',           TYPING, { home: type('home'), 'ctrl+a': type('home'), end: type('end'), 'ctrl+e': type('end') }),
  backspace:   bind('Backspace', 'Erase',                   'erase',          TYPING, { backspace: type('backspace'), delete: type('delete'), 'ctrl+u': type('clear') }),
  discard:     bind('y',         'Quit without saving',     'discard',        QUITTING, { y: quit, Y: quit }),
  rescue:      bind('q',         'Quit, rescuing edits',    'rescue',         QUITTING, { q: interrupt }),
  replace:     bind('y',         'Replace the file',        'replace',        ['confirmReplace'], { y: replaceFile, Y: replaceFile }),
  decline:     bind('n',         'Go back',                 'go back',        QUESTIONS, { n: leave, N: leave }),
  undoInstead: bind('u',         'Undo towards that world', 'undo',           ['confirmQuitEarlier'], { u: undoInstead }),
};

/** Every binding by its name, in the order of the hint line. */
export const BINDINGS = {
  ...UNLISTED,
  ...SECTIONS['Holding a pattern'],
  ...SECTIONS.Time,
  ...SECTIONS.Edit,
  ...SECTIONS.Select,
  ...SECTIONS.View,
  ...SECTIONS.Patterns,
  ...SECTIONS.Program,
};

/** Whether a binding works now. What a move forbids stays forbidden in whatever is opened over it. */
export function isActive(binding: Binding, state: State): boolean {
  const { modes } = binding;
  const mayChangeWorld =
    binding === UNLISTED.undoInstead || (modes.includes('watch') && !modes.includes('move'));
  return modes.includes(state.mode.kind) && !(mayChangeWorld && isMoving(state));
}

/** Whether a key does nothing only because cells are being moved. */
export function waitsForMove(state: State, key: string): boolean {
  const mode = state.mode.kind === 'move' ? 'hold' : state.mode.kind;
  return (
    isMoving(state) &&
    Object.values(BINDINGS).some(({ modes, keys }) => modes.includes(mode) && Object.hasOwn(keys, key))
  );
}

/** What a key does now. Where text is being typed, any character that has no binding is typed. */
export function commandFor(state: State, key: string): Command | undefined {
  const binding = Object.values(BINDINGS).find(
    (binding) => Object.hasOwn(binding.keys, key) && isActive(binding, state),
  );
  const isTyped = TYPING.includes(state.mode.kind) && [...key].length === 1;
  return binding?.keys[key] ?? (isTyped ? type({ insert: key }) : undefined);
}
