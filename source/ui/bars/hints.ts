// Which keys the hint line shows, and which key a click on it stands for.
import type { PlaybackState } from '../../player/playback-state';
import { BINDINGS, isActive } from '../keymap';
import type { ModeKind, State } from '../session/state';
import { accent, type BarPart, fittingParts, muted, widthOf } from '../shared/spans';

type Name = keyof typeof BINDINGS;

/** Besides the modes: watching with edits to think of, watching a soup that is over, and editing many states. */
type Situation = Exclude<ModeKind, 'field'> | 'unsaved' | 'over' | 'editStates';

const ESSENTIAL: Name[] = ['help', 'play', 'quit', 'step'];
const WATCHING: Name[] = ['library', 'edit', 'speed', 'zoom', 'info', 'goTo', 'soup'];
const EDITING: Name[] = [
  'help',
  'undo',
  'pickUpLast',
  'select',
  'library',
  'save',
  'play',
  'stepAnyMode',
  'clear',
  'zoom',
];
const HOLDING: Name[] = [
  'putDown',
  'cancel',
  'moveHeld',
  'turn',
  'flip',
  'phase',
  'help',
  'openAlone',
  'zoom',
];

/** The bindings that each situation hints at, the most needed first. */
const HINTS: Record<Situation, readonly Name[]> = {
  watch: [...ESSENTIAL, 'pickUpLast', ...WATCHING],
  over: ['help', 'soup', 'info', 'quit', 'play', 'step', 'library', 'edit'],
  unsaved: [...ESSENTIAL, 'save', 'undo', ...WATCHING, 'pickUpLast'],
  edit: ['toggle', 'cancel', 'cursor', ...EDITING],
  editStates: ['toggle', 'cancel', 'cursor', 'pen', ...EDITING],
  select: [
    'lift',
    'cancel',
    'help',
    'erase',
    'turnInPlace',
    'flipInPlace',
    'copy',
    'info',
    'keep',
    'fill',
    'stretch',
    'undo',
  ],
  hold: HOLDING,
  move: HOLDING,
  library: ['cancel', 'holdEntry', 'openEntry', 'scroll'],
  folder: ['cancel', 'openFile', 'holdFile', 'scroll'],
  rules: ['cancel', 'ruleFromNow', 'ruleAtStart', 'scroll'],
  help: ['cancel', 'scroll'],
  info: ['cancel', 'scroll', 'play', 'step'],
  confirmQuit: ['discard', 'decline', 'save', 'rescue'],
  confirmQuitEarlier: ['discard', 'decline', 'undoInstead', 'rescue'],
  confirmReplace: ['replace', 'decline'],
};

export const HINT_GAP = '  ';

/** The room that the answers to a question need. */
const ANSWERS_WIDTH = 22;

/** The keys whose names in the key map are not their labels in lower case. */
const KEY_NAMES: Readonly<Record<string, string>> = {
  Space: ' ',
  Esc: 'escape',
  Del: 'delete',
  '←': 'left',
  '→': 'right',
  '↑': 'up',
  '↓': 'down',
};

export function situationOf(
  { mode }: State,
  { frame, findings, hasUnsavedEdits }: PlaybackState,
): Situation | undefined {
  if (mode.kind === 'field') return undefined;
  if (mode.kind === 'edit' && frame.rule.states > 2) return 'editStates';
  if (mode.kind !== 'watch') return mode.kind;
  if (hasUnsavedEdits) return 'unsaved';
  return frame.start.soup && frame.start.soup.percent !== 0 && findings.verdict ? 'over' : 'watch';
}

/** Any question, and the hints that fit beside it. They keep the key map's order, so a key keeps its place. */
export function hintsFor(state: State, playback: PlaybackState): (BarPart & { label?: string })[] {
  const situation = situationOf(state, playback);
  const width = state.size.columns - 1;
  const question = questionFor(state.mode, width - ANSWERS_WIDTH);
  const hints = Object.entries(BINDINGS).flatMap(([name, binding]) => {
    const { label, hint } = binding;
    const rank = situation ? HINTS[situation].indexOf(name as Name) : -1;
    const isUseless = !isActive(binding, state) || (name === 'pickUpLast' && !state.lastPlacement);
    return rank < 0 || isUseless ? [] : { spans: [accent(label), muted(` ${hint}`)], rank, label };
  });
  const asked = question
    ? [{ spans: [{ text: question, role: 'warning', emphasis: 'bold' } as const], rank: 0 }]
    : [];
  return fittingParts([...asked, ...hints], width, HINT_GAP, state.isAscii);
}

/** The key that is hinted at in a column. Of several in one hint it is the one under the pointer, or else the last. */
export function keyHintedAt(column: number, state: State, playback: PlaybackState): string | undefined {
  const width = (text: string) => widthOf([{ text }], state.isAscii);
  let start = 1;
  for (const { spans, label = '' } of hintsFor(state, playback)) {
    const end = start + widthOf(spans, state.isAscii);
    if (column >= start && column < end) {
      const words = label.split(' ');
      const word =
        words.find((_, at) => column < start + width(words.slice(0, at + 1).join(' '))) ??
        words[words.length - 1];
      return KEY_NAMES[word] ?? (word.length > 1 ? word.toLowerCase() : word);
    }
    start = end + HINT_GAP.length;
  }
  return undefined;
}

/** The end of a path says most about it, so that is what a narrow window keeps. */
function questionFor(mode: State['mode'], width: number): string | undefined {
  if (mode.kind === 'confirmQuit' || mode.kind === 'confirmQuitEarlier') {
    const question = `Quit without saving ${mode.kind === 'confirmQuit' ? 'your' : "an earlier world's"} edits?`;
    return question.length <= width ? question : 'Unsaved edits.';
  }
  if (mode.kind !== 'confirmReplace') return undefined;
  const room = Math.max(width - 'Replace ?'.length, 4);
  return `Replace ${mode.path.length > room ? `...${mode.path.slice(3 - room)}` : mode.path}?`;
}
