// The keys for files, and for quitting, which asks about edits that are in none.
import { undo } from '../edit/drawing';
import { ask } from '../prompt/keys';
import { bind, EVERYWHERE, GRID, type Hints, PANELS, QUESTIONS, QUITTING, WORLD } from '../session/binding';
import type { Mode } from '../session/modes';
import { type Command, enter, leave } from '../session/session';
import { OPEN } from './opening';
import { copy, SAVE_AS, saveOverFile } from './saving';

export const quit: Command = ({ host }) => host.quit('quit');

const interrupt: Command = ({ host }) => host.quit('interrupt');

const quitOrAsk: Command = (session) => {
  const { hasUnsavedEdits, hasEarlierEdits } = session.player.state;
  if (!hasUnsavedEdits && !hasEarlierEdits) quit(session);
  else enter(session, { kind: hasUnsavedEdits ? 'confirmQuit' : 'confirmQuitEarlier' });
};

/** Instead of quitting, goes back a step towards the world whose edits are unsaved. */
const undoInstead: Command = (session) => {
  leave(session);
  undo(session);
};

// biome-ignore format: it reads best in columns
export const FILE_KEYS = {
  save: bind('Ctrl+S', 'Save, or make a picture', 'save', [...WORLD, 'confirmQuit'], { 'ctrl+s': ask(SAVE_AS) }),
  open: bind('Ctrl+O', 'Open a file or a folder', 'open', WORLD, { 'ctrl+o': ask(OPEN) }),
  copy: bind('Y',      'Copy it as text (RLE)',   'RLE',  WORLD, { Y: copy }),
};

// biome-ignore format: it reads best in columns
export const QUIT_KEYS = {
  quit:      bind('q',      'Quit',                 'quit', [...GRID, ...PANELS], { q: quitOrAsk }),
  interrupt: bind('Ctrl+C', 'Quit, rescuing edits', 'quit', EVERYWHERE, { 'ctrl+c': interrupt }),
};

// biome-ignore format: it reads best in columns
export const ANSWER_KEYS = {
  discard:     bind('y', 'Quit without saving',     'discard', QUITTING, { y: quit, Y: quit }),
  rescue:      bind('q', 'Quit, rescuing edits',    'rescue',  QUITTING, { q: interrupt }),
  replace:     bind('y', 'Replace the file',        'replace', ['confirmReplace'], { y: saveOverFile, Y: saveOverFile }),
  decline:     bind('n', 'Go back',                 'go back', QUESTIONS, { n: leave, N: leave }),
  undoInstead: bind('u', 'Undo towards that world', 'undo',    ['confirmQuitEarlier'], { u: undoInstead }),
};

export const QUESTION_HINTS: Hints = {
  confirmQuit: () => ['discard', 'decline', 'save', 'rescue'],
  confirmQuitEarlier: () => ['discard', 'decline', 'undoInstead', 'rescue'],
  confirmReplace: () => ['replace', 'decline'],
};

/** The end of a path says most about it, so that is what a narrow window keeps. */
export function questionFor(mode: Mode, width: number): string | undefined {
  if (mode.kind === 'confirmQuit' || mode.kind === 'confirmQuitEarlier') {
    const question = `Quit without saving ${mode.kind === 'confirmQuit' ? 'your' : "an earlier world's"} edits?`;
    return question.length <= width ? question : 'Unsaved edits.';
  }
  if (mode.kind !== 'confirmReplace') return undefined;
  const room = Math.max(width - 'Replace ?'.length, 4);
  return `Replace ${mode.path.length > room ? `...${mode.path.slice(3 - room)}` : mode.path}?`;
}
