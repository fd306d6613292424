import { UsageError } from '../../base/errors';
import type { Size } from '../../base/geometry';
import { MEBIBYTE } from '../../base/limits';
import { printable } from '../../base/text';
import { entryNamed } from '../../catalog/catalog';
import { Board } from '../../cells/board';
import type { Notice } from '../../player/playback-state';
import { kindToOpen } from '../../storage/folders';
import { takeNewRescues } from '../../storage/rescue';
import { readResumed } from '../../storage/resume';
import { usualEdges } from '../../timeline/soup-start';
import { patternStart, type Start } from '../../timeline/start';
import { Timeline } from '../../timeline/timeline';
import { App } from '../../ui/app';
import type { Settings } from '../../ui/host';
import { fullViewport, soupSizeIn } from '../../ui/layout';
import { fitsWindow } from '../output/printed-run';
import { blankWorld, findStart, targetOf } from '../start/start';
import type { WatchOptions } from '../watch';
import { exitReport } from './exit-report';
import { showFullScreen } from './full-screen';
import { screenSettings } from './settings';

/** The ways in which the screen can be asked for. */
type Purpose = 'watch' | 'classic' | 'draw';

/** A world, and whatever about the screen follows from it. */
type Setup = { start: Start } & Partial<Settings>;

/** The flags that say which world to show. */
const WORLD_FLAGS = ['size', 'percent', 'seed', 'soup', 'symmetry', 'edges', 'rule'] as const;

/** Plays a world full screen until the program ends. */
export async function play(word: string | undefined, options: WatchOptions, purpose: Purpose): Promise<void> {
  const { settings: usual, budget } = screenSettings(options);
  const hasLetters = purpose === 'classic' && options.size !== undefined && fitsWindow(options.size);
  const window = soupSizeIn(fullViewport({ ...usual, hasLetters }));
  const { start, ...particular } = options.resume
    ? resumed(word, options)
    : await opened(word, { ...options, memory: budget.worldBytes / MEBIBYTE }, window);

  const isTour = usual.isScreensaver && start.soup !== undefined && !namesWorld(word, options);
  const settings: Settings = {
    ...usual,
    tour: isTour ? usual.tour : undefined,
    // The tour has its own way of telling that a scene is over.
    analysisBytes: isTour ? 0 : usual.analysisBytes,
    hasLetters,
    stopAt: targetOf(start, options),
    isEditing: purpose === 'draw',
    notice: firstNotice(start, usual),
    ...particular,
  };
  const timeline = new Timeline(isTour ? patternStart({ board: Board.EMPTY }) : start, budget);
  await showFullScreen({
    colorLevel: settings.colorLevel,
    tree: (host) => <App timeline={timeline} settings={settings} host={host} />,
    onEnding: (ending, view) =>
      exitReport(ending, timeline, settings.isScreensaver ? undefined : view, purpose === 'classic'),
  });
}

/** A folder is listed over a blank world, unless a built-in pattern has its name. */
async function opened(word: string | undefined, options: WatchOptions, window: Size): Promise<Setup> {
  const isFolder = word !== undefined && kindToOpen(word) === 'folder' && !isBuiltIn(word);
  const found = await (isFolder
    ? findStart(undefined, blankWorld(options), window)
    : findStart(word, options, window));
  if (!found) throw new UsageError('There is no world to show.');
  const start =
    found.fitsWindow && !options.edges && !options.rule?.edges ? withUsualEdges(found, window) : found;
  if (isFolder) return { start, folder: word };
  return options.percent === 0 && !options.to && !options.screensaver ? { start, isPaused: true } : { start };
}

function withUsualEdges(start: Start, window: Size): Start {
  const snapshot = { ...start.snapshot, edges: usualEdges(start.snapshot.rule, window) };
  return { ...start, snapshot, hasUsualEdges: true };
}

function isBuiltIn(word: string): boolean {
  return /^[\w-]+$/.test(word) && entryNamed(word) !== undefined;
}

function namesWorld(word: string | undefined, options: WatchOptions): boolean {
  return word !== undefined || WORLD_FLAGS.some((flag) => options[flag] !== undefined);
}

function resumed(word: string | undefined, options: WatchOptions): Setup {
  const { fps, step } = options;
  if (namesWorld(word, options)) {
    throw new UsageError('--resume brings back the last world, so it goes without another.');
  }
  const { pattern, camera, pace, notice } = readResumed();
  return {
    start: patternStart(pattern),
    camera,
    pace: { fps: fps ?? pace.fps, step: step ?? pace.step },
    isPaused: true,
    ...(notice && { notice }),
  };
}

function firstNotice({ warnings = [] }: Start, { notice, isScreensaver }: Settings): Notice | undefined {
  const rescued = isScreensaver ? [] : takeNewRescues();
  const others = rescued.length > 1 ? ` and ${rescued.length - 1} more beside it` : '';
  const mention = rescued.slice(-1).map((path) => `Rescued edits: ${printable(path)}${others}`);
  const text = [...mention, ...warnings, ...(notice ? [notice.text] : [])].join(' ');
  return text ? { tone: 'warning', text } : undefined;
}
