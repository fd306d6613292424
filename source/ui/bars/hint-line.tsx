import { memo } from 'react';
import { shortened } from '../../base/numerals';
import type { Notice, PlaybackState, Progress } from '../../player/playback-state';
import { Bar } from '../components/live-line';
import {
  accent,
  type BarPart,
  fittingParts,
  joined,
  muted,
  noticeSpan,
  type Span,
  shortenedTo,
  strong,
  widthOf,
} from '../components/spans';
import { fieldSpans, textOf } from '../components/text-field';
import { questionFor } from '../files/keys';
import { BINDINGS, hintedBindings } from '../keymap';
import type { PromptMode } from '../prompt/state';
import { isOnGrid } from '../session/modes';
import type { State } from '../session/state';
import { keyToMarks } from '../watch/view-keys';

interface Props {
  readonly state: State;
  readonly playback: PlaybackState;
}

const HINT_GAP = '  ';

/** The room that the answers to a question need. */
const ANSWERS_WIDTH = 22;

/** The keys whose names in the key map are not their labels in lower case. */
const KEYS_BY_LABEL: Readonly<Record<string, string>> = {
  Space: ' ',
  Esc: 'escape',
  Del: 'delete',
  '←': 'left',
  '→': 'right',
  '↑': 'up',
  '↓': 'down',
};

const MORE = [accent(`  ${BINDINGS.help.label}`), muted(' more')];

/** An absolute path up to its last separator. A rule such as /2/3 is not one. */
const FOLDERS = /(?<!\S)(?:\/[^\s\d/]|[A-Z]:\\)\S*(?=[/\\]\S)/g;
const MAX_PATH_LENGTH = 4096;

/** The bottom line: what is being typed or asked, or the latest notice, or else the keys that matter now. */
export const HintLine = memo(
  function HintLine({ state, playback }: Props) {
    return <Bar kind="hintLine" spans={spansFor(state, playback)} width={state.size.columns} />;
  },
  // Most frames change nothing that the line shows.
  (a, b) =>
    a.state === b.state &&
    a.playback.progress === b.playback.progress &&
    hintedBindings(a.state, a.playback).join() === hintedBindings(b.state, b.playback).join(),
);

function spansFor(state: State, playback: PlaybackState): Span[] {
  const { mode, notice } = state;
  const width = state.size.columns - 1;
  if (mode.kind === 'prompt') return promptSpans(mode, notice, width);
  if (notice) return noticeSpans(notice, state, width);
  if (playback.progress && isOnGrid(mode)) return progressSpans(playback.progress);
  return joined(hintsFor(state, playback), HINT_GAP);
}

function promptSpans(mode: PromptMode, notice: Notice | undefined, width: number): Span[] {
  const { label, example } = mode.prompt;
  const offer = mode.suggestion ? `Enter for ${mode.suggestion}; ${example}` : example;
  const aside = notice ? noticeSpan(notice) : muted(textOf(mode.field) ? '' : `${offer}; Esc cancels`);
  return [accent(`${label}: `), ...fieldSpans(mode.field, width - label.length - 2), { text: ' ' }, aside];
}

/** A notice that is too long loses the folders of its paths and then its end, and points to the help for all of it. */
function noticeSpans(notice: Notice, { mode, isAscii }: State, width: number): Span[] {
  const span = noticeSpan(notice);
  if (widthOf([span], isAscii) <= width || !BINDINGS.help.modes.includes(mode.kind)) return [span];
  const text = span.text.slice(0, MAX_PATH_LENGTH).replace(FOLDERS, '…');
  return [{ ...span, text: shortenedTo(width - widthOf(MORE, isAscii), text, isAscii) }, ...MORE];
}

function progressSpans(progress: Progress): Span[] {
  const key = accent(BINDINGS.cancel.label);
  if (progress.kind === 'seek') {
    return [
      key,
      muted(' stops here  '),
      { text: `Going to ${shortened(progress.goal)}, now at ${shortened(progress.reached)}` },
    ];
  }
  const share = progress.share === undefined ? '' : `${Math.floor(100 * progress.share)}%  `;
  return [key, muted(' cancels  '), { text: share + progress.label }];
}

/** Any question or key to the marks, and the hints that fit beside it. They keep the key map's order, so a key keeps its place. */
function hintsFor(state: State, playback: PlaybackState): (BarPart & { label?: string })[] {
  const hinted: string[] = hintedBindings(state, playback);
  const width = state.size.columns - 1;
  const question = questionFor(state.mode, width - ANSWERS_WIDTH);
  const hints = Object.entries(BINDINGS).flatMap(([name, { label, hint }]) => {
    const rank = hinted.indexOf(name);
    return rank < 0 ? [] : { spans: [accent(label), muted(` ${hint}`)], rank, label };
  });
  const lead = question ? [strong(question, 'warning')] : keyToMarks(state);
  return fittingParts(
    [...(lead ? [{ spans: lead, rank: 0 }] : []), ...hints],
    width,
    HINT_GAP,
    state.isAscii,
  );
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
      return KEYS_BY_LABEL[word] ?? (word.length > 1 ? word.toLowerCase() : word);
    }
    start = end + HINT_GAP.length;
  }
  return undefined;
}
