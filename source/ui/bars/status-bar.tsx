import { describeGrowth } from '../../analysis/growth/growth';
import { describeVerdict } from '../../analysis/verdict';
import { cellCount, dimensions, shortened } from '../../base/numerals';
import { folded } from '../../base/text';
import type { PlaybackState } from '../../player/playback-state';
import { entryOfRule } from '../../rules/names';
import type { Rule } from '../../rules/rule';
import { stateName } from '../../rules/states';
import { sparkline } from '../../view/chart';
import { stateIn } from '../../view/dots';
import { zoomLabel } from '../../view/zoom';
import { Bar } from '../components/live-line';
import {
  type BarPart,
  fittingParts,
  joined,
  muted,
  type Span,
  shortenedTo,
  strong,
  widthOf,
} from '../components/spans';
import { penUnder } from '../edit/cursor';
import { type GridMode, gridModeOf } from '../session/modes';
import type { State } from '../session/state';

interface Props {
  readonly playback: PlaybackState;
  readonly state: State;
}

const MAX_RULE_WIDTH = 28;
const MAX_NAME_WIDTH = 32;

const BADGES: Partial<Record<GridMode['kind'], Span>> = {
  edit: { text: ' EDIT ', role: 'cursor', emphasis: 'inverse' },
  select: { text: ' SELECT ', role: 'cursor', emphasis: 'inverse' },
  hold: { text: ' HOLDING ', role: 'ghost', emphasis: 'inverse' },
  move: { text: ' MOVING ', role: 'ghost', emphasis: 'inverse' },
};

/** What is there at any width. Numbers are shortened only when that is the one way to fit. */
function essentials(
  { frame, isRunning, progress }: PlaybackState,
  width: number,
  isAscii: boolean,
): { parts: BarPart[]; gap: string } {
  const motion =
    isRunning || progress?.kind === 'seek' ? strong('▶ Running', 'accent') : strong('‖ Paused ', 'warning');
  const spansWith = (digits: number) => [
    motion,
    { text: `Gen ${shortened(frame.generation, digits)}` },
    { text: `Pop ${shortened(frame.population, digits)}` },
  ];
  const gap = width < 100 ? '  ' : '   ';
  const fits = (spans: Span[]) => widthOf(spans, isAscii) + 2 * gap.length <= width;
  const digits = [15, 9, 6].find((most) => fits(spansWith(most))) ?? 4;
  const spans = spansWith(digits);
  return { parts: spans.map((span) => ({ spans: [span], rank: 0 })), gap: fits(spans) ? gap : ' ' };
}

/** Where the cursor is and what is under it, the selection's size, or how far a held pattern has been moved and stepped. */
function cursorSpans(
  mode: GridMode,
  { cursor }: State,
  { frame, dots, selectedPopulation }: PlaybackState,
): Span[] | undefined {
  const pair = (x: bigint, y: bigint) => `${shortened(x, 9)}, ${shortened(y, 9)}`;
  const place = { text: pair(cursor.x, cursor.y) };
  switch (mode.kind) {
    case 'watch':
      return undefined;
    case 'edit': {
      const state = stateIn(dots, cursor);
      return state === undefined ? [place] : [place, muted(` ${stateName(frame.rule, state)}`)];
    }
    case 'select':
      return [{ text: `${dimensions(mode.box)}, ${cellCount(selectedPopulation ?? 0n, 9)}` }];
    default: {
      const phase = muted(mode.phases.length > 1 ? ` phase +${mode.phases.length - 1}` : '');
      const [from, to] = [mode.pattern.board.bounds(), mode.phases[0].bounds()];
      const isMoved = mode.kind === 'move' && from && to;
      return [
        isMoved ? { text: `by ${pair(cursor.x + to.x - from.x, cursor.y + to.y - from.y)}` } : place,
        phase,
      ];
    }
  }
}

/** What has been proved of the whole world. One that began blank is called extinct only while it is watched. */
function findingOf(
  { findings: { verdict, growth }, frame }: PlaybackState,
  state: State,
): string | undefined {
  if (state.mode.kind === 'info' && state.mode.part) return undefined;
  if (verdict?.kind === 'extinct' && verdict.since === 0n && state.mode.kind !== 'watch') return undefined;
  // No cell of a Wolfram rule's picture ever changes, so to call it still would say nothing.
  if (verdict?.kind === 'still' && frame.rule.soupStyle().isAtTop)
    return `Last row at ${shortened(verdict.since)}`;
  return verdict ? describeVerdict(verdict) : growth && describeGrowth(growth);
}

/** The name by which a rule is asked for, if that says more than its string. Life itself needs no introduction. */
function commonNameOf(rule: Rule): string | undefined {
  const name = entryOfRule(rule.name)?.name;
  return name && name !== 'life' && folded(name) !== folded(rule.name) ? name : undefined;
}

function paceSpans({ pace, actualFps }: PlaybackState): Span[] {
  const rate = actualFps === undefined ? pace.fps : Number(actualFps.toPrecision(actualFps < 100 ? 2 : 3));
  const text = `${rate} fps${pace.step > 1n ? ` ×${shortened(pace.step, 7)}` : ''}`;
  return [{ text, role: actualFps === undefined ? 'muted' : 'warning' }];
}

/** Where the run stands. As the window narrows, the least important parts go. */
export function StatusBar({ playback, state }: Props) {
  const { isAscii } = state;
  const { frame, hasUnsavedEdits } = playback;
  const { recentPopulations, rule } = frame;
  const mode = gridModeOf(state);
  const badge = BADGES[mode.kind];
  const name = (mode.kind === 'hold' && mode.pattern.name) || frame.credits.name;
  const ruleName = commonNameOf(rule);
  const finding = findingOf(playback, state);
  const width = state.size.columns - 1;
  const { parts, gap } = essentials(playback, width, isAscii);

  const optional: [rank: number, spans: Span[] | undefined | false | ''][] = [
    [9, !isAscii && recentPopulations.length > 1 && [{ text: sparkline(recentPopulations), role: 'accent' }]],
    [1, badge && [badge]],
    [2, cursorSpans(mode, state, playback)],
    [
      3,
      mode.kind === 'edit' &&
        rule.states > 2 && [muted('draws '), { text: stateName(rule, penUnder(rule, state)) }],
    ],
    [3, finding && [strong(finding)]],
    [6, [muted(shortenedTo(MAX_RULE_WIDTH, ruleName ?? rule.name, isAscii))]],
    [8, ruleName && [muted(shortenedTo(MAX_RULE_WIDTH, rule.name, isAscii))]],
    [5, paceSpans(playback)],
    [8, [muted(zoomLabel(state.camera.zoom) + (state.following === 'pattern' ? ' following' : ''))]],
    [7, name && [{ text: shortenedTo(MAX_NAME_WIDTH, name, isAscii) }]],
    [4, hasUnsavedEdits && [muted('unsaved')]],
  ];
  for (const [rank, spans] of optional) if (spans) parts.push({ spans, rank });
  return (
    <Bar
      kind="statusBar"
      spans={joined(fittingParts(parts, width, gap, isAscii), gap)}
      width={state.size.columns}
    />
  );
}
