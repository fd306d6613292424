import { useContext } from 'react';
import { shortened } from '../../engine/numerals';
import { INK } from '../../render/palette';
import { FIELDS } from '../controls/fields';
import { BINDINGS } from '../keymap';
import { LookContext } from '../look';
import type { Moment } from '../simulation/moment';
import { accent, dim, fitting, type Part, type Span, strong } from '../spans';
import type { Mode, Notice, State } from '../state/state';
import { textOf } from '../state/text-field';
import { fieldSpans } from './field-spans';
import { Line } from './line';

interface Props {
  readonly moment: Moment;
  readonly state: State;
}

const TONES = { info: INK.accent, warning: INK.warning, error: INK.error };
const LONGEST_PATH = 30;

function noticeSpan({ text, tone }: Notice): Span {
  return { text, ink: TONES[tone] };
}

function hintsFor({ kind }: Mode, hasUnsavedEdits: boolean): Part[] {
  return BINDINGS.flatMap(({ label, hint, ranks }) => {
    const rank = ranks?.[kind] ?? (kind === 'watch' && hasUnsavedEdits ? ranks?.unsaved : undefined);
    return rank === undefined ? [] : { spans: [accent(label), dim(` ${hint}`)], rank };
  });
}

function questionFor(mode: Mode): Part[] {
  const asking = (text: string) => [{ spans: [strong(text, INK.warning)], rank: 0 }];
  if (mode.kind === 'confirmQuit') return asking('Quit without saving your edits?');
  if (mode.kind !== 'confirmReplace') return [];
  return asking(
    `Replace ${mode.path.length > LONGEST_PATH ? `...${mode.path.slice(-LONGEST_PATH)}` : mode.path}?`,
  );
}

function spansFor(
  { mode, notice }: State,
  { journey, hasUnsavedEdits }: Moment,
  width: number,
  ascii: boolean,
): Span[] {
  if (mode.kind === 'field') {
    const { label, example } = FIELDS[mode.purpose];
    const isBlank = textOf(mode.field) === '';
    const offer = mode.suggestion ? `Enter for ${mode.suggestion}; ${example}` : example;
    const aside = notice ? noticeSpan(notice) : dim(isBlank ? `${offer}; Esc cancels` : '');
    return [
      strong(`${label}: `, INK.accent),
      ...fieldSpans(mode.field, width - label.length - 2),
      { text: '  ' },
      aside,
    ];
  }
  if (notice) return [noticeSpan(notice)];
  if (journey) {
    const progress = `Going to ${shortened(journey.goal)}, now at ${shortened(journey.reached)}`;
    return [accent('Esc'), dim(' stops here  '), { text: progress }];
  }
  return fitting([...questionFor(mode), ...hintsFor(mode, hasUnsavedEdits)], width, '  ', ascii);
}

/** The bottom line: what is being typed or asked, or the latest notice, or else the keys that matter now. */
export function HintLine({ moment, state }: Props) {
  const { ascii } = useContext(LookContext);
  const { columns } = state.size;
  return <Line spans={[{ text: ' ' }, ...spansFor(state, moment, columns - 1, ascii)]} width={columns} />;
}
