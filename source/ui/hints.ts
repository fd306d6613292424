import { BINDINGS } from './keymap';
import { accent, dim, type Part } from './spans';
import type { ModeKind } from './state/state';

type Name = keyof typeof BINDINGS;

const WATCHING: Name[] = ['library', 'edit', 'speed', 'zoom', 'info', 'goTo', 'soup', 'pan', 'fit', 'open'];

/** The bindings that each mode hints at, the most needed first. `unsaved` is watching, with edits to think of. */
const HINTS: Record<Exclude<ModeKind, 'field'> | 'unsaved', readonly Name[]> = {
  watch: ['help', 'play', 'quit', 'step', ...WATCHING],
  unsaved: ['help', 'play', 'quit', 'step', 'save', 'undo', ...WATCHING],
  edit: ['toggle', 'cancel', 'aim', 'help', 'undo', 'library', 'save', 'play', 'nudge', 'clear', 'zoom'],
  hold: ['putDown', 'cancel', 'carry', 'turn', 'flip', 'zoom', 'help', 'nudge'],
  library: ['cancel', 'pickUp', 'alone', 'scroll'],
  help: ['cancel', 'scroll'],
  info: ['cancel', 'scroll', 'play', 'step'],
  confirmQuit: ['discard', 'decline', 'save'],
  confirmReplace: ['replace', 'decline'],
};

/** A mode's hints, ranked by need but in the key map's order, so that a key keeps its place from mode to mode. */
export function hintsFor(situation: keyof typeof HINTS): Part[] {
  return Object.entries(BINDINGS).flatMap(([name, { label, hint }]) => {
    const rank = HINTS[situation].indexOf(name as Name);
    return rank < 0 ? [] : { spans: [accent(label), dim(` ${hint}`)], rank };
  });
}
