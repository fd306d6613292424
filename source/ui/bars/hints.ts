// Which keys the hint line shows, and which key a click on it stands for.

import type { PlaybackState } from '../../player/playback-state';
import { questionFor } from '../files/keys';
import { BINDINGS, hintedBindings } from '../keymap';
import type { State } from '../session/state';
import { accent, type BarPart, fittingParts, muted, strong, widthOf } from '../shared/spans';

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

/** Any question, and the hints that fit beside it. They keep the key map's order, so a key keeps its place. */
export function hintsFor(state: State, playback: PlaybackState): (BarPart & { label?: string })[] {
  const hinted: string[] = hintedBindings(state, playback);
  const width = state.size.columns - 1;
  const question = questionFor(state.mode, width - ANSWERS_WIDTH);
  const hints = Object.entries(BINDINGS).flatMap(([name, { label, hint }]) => {
    const rank = hinted.indexOf(name);
    return rank < 0 ? [] : { spans: [accent(label), muted(` ${hint}`)], rank, label };
  });
  const asked = question ? [{ spans: [strong(question, 'warning')], rank: 0 }] : [];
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
