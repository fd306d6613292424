// The keys that matter most in each mode, in words that need no knowledge of Life.
import type { BindingName } from '../keymap';
import type { GridMode } from '../session/modes';

type Explained = Partial<Record<BindingName, string>>;

const ZOOM = 'Zoom in, zoom out (or turn the wheel)';

const HOLDING: Explained = {
  moveHeld: 'Move the pattern (or move the mouse)',
  cursorBy8: 'Move it by 8 cells',
  turn: 'Turn it anticlockwise, clockwise',
  flip: 'Flip it left to right, top to bottom',
  phase: 'Take it a generation back, on',
  putDown: 'Put it down (or click)',
  openAlone: 'Open it alone, in place of this world',
  zoom: ZOOM,
  pan: 'Look up, left, down, right',
  cancel: 'Let go of it, and change nothing',
};

export const FIRST_PAGES: Record<GridMode['kind'], { readonly heading: string; readonly keys: Explained }> = {
  watch: {
    heading: 'Watching',
    keys: {
      play: 'Play or pause',
      step: 'Step one generation back, on',
      speed: 'Faster, slower',
      zoom: ZOOM,
      pan: 'Look up, left, down, right (or drag)',
      soup: 'A new soup: cells scattered at random',
      library: 'Famous patterns to watch',
      rule: 'Other rules to try',
      edit: 'Draw your own cells',
      counts: 'Show why each cell lives or dies',
      info: 'What this world has become, and what is in it',
      quit: 'Quit',
    },
  },
  edit: {
    heading: 'Drawing',
    keys: {
      cursor: 'Move the cursor',
      toggle: 'Draw or erase the cell (or click, or drag)',
      play: 'Stop drawing, and play',
      stepAnyMode: 'Step one generation: , goes back',
      undo: 'Undo',
      library: 'Pick up a famous pattern, to put down here',
      select: 'Select cells, to move, copy or clear them',
      clear: 'Clear the world',
      zoom: ZOOM,
      counts: 'Show why each cell lives or dies',
      save: 'Save the world, or make a picture of it',
      cancel: 'Stop drawing',
    },
  },
  select: {
    heading: 'Selecting',
    keys: {
      stretch: 'Stretch the selection (with Shift, by 8)',
      selectAll: 'Select everything',
      lift: 'Move it, copy it',
      turnInPlace: 'Turn it anticlockwise, clockwise',
      flipInPlace: 'Flip it left to right, top to bottom',
      erase: 'Clear it',
      keep: 'Clear everything else',
      fill: 'Fill it at random',
      info: 'What it would become, left alone',
      copy: 'Copy it as RLE, the text that Life programs share',
      undo: 'Undo',
      cancel: 'Stop selecting',
    },
  },
  hold: { heading: 'Holding a pattern', keys: HOLDING },
  move: { heading: 'Moving cells', keys: HOLDING },
};
