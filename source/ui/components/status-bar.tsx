import { useContext } from 'react';
import { describeVerdict } from '../../analysis/verdict';
import { shortened } from '../../engine/numerals';
import { sparkline } from '../../render/chart';
import { zoomLabel } from '../../render/lens';
import { INK } from '../../render/palette';
import { isAliveAt } from '../../render/render';
import { LookContext } from '../look';
import type { Moment } from '../simulation/moment';
import { accent, dim, fitting, type Part, type Span, strong, widthOf } from '../spans';
import type { State } from '../state/state';
import { Line } from './line';

interface Props {
  readonly moment: Moment;
  readonly state: State;
}

const LONGEST_RULE = 24;
const LONGEST_NAME = 32;

function cut(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 3)}...` : text;
}

/** What is there at any width. Numbers are shortened only when that is the one way to fit. */
function essentials(
  { picture, isRunning, journey }: Moment,
  width: number,
  ascii: boolean,
): { parts: Part[]; gap: string } {
  const motion = isRunning || journey ? strong('▶ Running', INK.accent) : strong('‖ Paused ', INK.warning);
  const spansWith = (digits: number) => [
    motion,
    { text: `Gen ${shortened(picture.generation, digits)}` },
    { text: `Pop ${shortened(picture.population, digits)}` },
  ];
  const gap = width < 100 ? '  ' : '   ';
  const fits = (spans: Span[]) => widthOf(spans, ascii) + 2 * gap.length <= width;
  const spans = [15, 9, 6].map(spansWith).find(fits) ?? spansWith(4);
  return { parts: spans.map((span) => ({ spans: [span], rank: 0 })), gap: fits(spans) ? gap : ' ' };
}

function modeSpans({ mode, cursor }: State, { picture }: Moment): Span[] | undefined {
  const badge = (text: string, ink: number): Span => ({ text: ` ${text} `, ink, emphasis: 'inverse' });
  const place = { text: ` ${shortened(cursor.x, 9)}, ${shortened(cursor.y, 9)}` };
  if (mode.kind === 'hold') return [badge('HOLDING', INK.ghost), place];
  if (mode.kind !== 'edit') return undefined;
  return [badge('EDIT', INK.cursor), place, dim(isAliveAt(picture.world, cursor) ? ' alive' : ' dead')];
}

function paceSpans({ pace, shortfall }: Moment): Span[] {
  const rate = shortfall === undefined ? pace.fps : Number(shortfall.toPrecision(shortfall < 100 ? 2 : 3));
  const text = `${rate} fps${pace.step > 1n ? ` ×${shortened(pace.step, 7)}` : ''}`;
  return [shortfall === undefined ? dim(text) : { text, ink: INK.warning }];
}

/** Where the run stands. As the window narrows, the least important parts go. */
export function StatusBar({ moment, state }: Props) {
  const { ascii } = useContext(LookContext);
  const { picture, verdict, hasUnsavedEdits } = moment;
  const { recent } = picture.populations;
  const name = (state.mode.kind === 'hold' && state.mode.name) || picture.start.credits.name;
  const width = state.size.columns - 1;
  const { parts, gap } = essentials(moment, width, ascii);

  const optional: [rank: number, spans: Span[] | undefined | false][] = [
    [7, !ascii && recent.length > 1 && [accent(sparkline(recent))]],
    [1, modeSpans(state, moment)],
    [2, verdict && [strong(describeVerdict(verdict))]],
    [4, [dim(cut(picture.rule.name, LONGEST_RULE))]],
    [3, paceSpans(moment)],
    [6, [dim(zoomLabel(state.camera.zoom) + (state.following === 'pattern' ? ' following' : ''))]],
    [5, name ? [{ text: cut(name, LONGEST_NAME) }] : undefined],
    [8, hasUnsavedEdits && [dim('unsaved')]],
  ];
  for (const [rank, spans] of optional) if (spans) parts.push({ spans, rank });
  return <Line spans={[{ text: ' ' }, ...fitting(parts, width, gap, ascii)]} width={state.size.columns} />;
}
