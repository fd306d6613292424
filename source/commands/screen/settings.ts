// How a screen starts, from the flags, the user's defaults and the terminal.
import { LifeError } from '../../base/errors';
import { printable } from '../../base/text';
import { readConfig } from '../../storage/config';
import { colorLevel, hasUnicode } from '../../terminal/capabilities';
import { windowSize } from '../../terminal/standard-streams';
import type { TimelineBudget } from '../../timeline/timeline';
import type { Settings } from '../../ui/host';
import { THEME_NAMES } from '../../view/themes';
import { readOptions } from '../command-line/flag';
import { DEFAULT_FPS, memoryBytesOf, PREFERENCES, type Preferences } from '../command-line/groups';
import type { WatchOptions } from '../watch';

/** How --memory is shared out, in sixteenths. */
const SHARES = { world: 10, checkpoints: 2, analysis: 2, undo: 1, replay: 0.75, ages: 0.25 };

export function screenSettings(given: WatchOptions): { settings: Settings; budget: TimelineBudget } {
  const { defaults, libraryFolders, problems } = userDefaults();
  const memoryBytes = memoryBytesOf(given, memoryBytesOf(defaults));
  const bytes = (share: number) => Math.floor((memoryBytes * share) / 16);
  const isAscii = given.ascii ?? !hasUnicode();
  const isScreensaver = given.screensaver ?? false;
  return {
    settings: {
      size: windowSize(),
      theme: given.theme ?? defaults.theme ?? THEME_NAMES[0],
      colorLevel: given.color === false ? 0 : colorLevel(),
      graphics: given.graphics ?? defaults.graphics ?? 'text',
      isAscii,
      hasLetters: false,
      isScreensaver,
      tour: isScreensaver
        ? { fps: given.fps, step: given.step, theme: given.theme ?? defaults.theme }
        : undefined,
      soupSize: given.size,
      libraryFolders,
      notice: problems.length > 0 ? { tone: 'warning', text: problems.join(' ') } : undefined,
      pace: { fps: given.fps ?? defaults.fps ?? DEFAULT_FPS, step: given.step ?? 1n },
      isPaused: given.paused ?? false,
      pictureBytes: memoryBytes,
      worldBytes: bytes(SHARES.world),
      analysisBytes: bytes(SHARES.analysis),
      agesBytes: isScreensaver ? 0 : bytes(SHARES.ages),
      replayBytes: bytes(SHARES.replay),
    },
    budget: {
      worldBytes: bytes(SHARES.world),
      checkpointBytes: isScreensaver ? 0 : bytes(SHARES.checkpoints),
      undoBytes: isScreensaver ? 0 : bytes(SHARES.undo),
    },
  };
}

/** Each default is checked as its flag would be, and one that is wrong does not spoil the others. */
function userDefaults() {
  const { path, flags, folders, problems } = readConfig();
  const defaults: Preferences = {};
  for (const [name, text] of Object.entries(flags)) {
    try {
      Object.assign(defaults, readOptions(PREFERENCES, { [name]: text }));
    } catch (error) {
      if (!(error instanceof LifeError)) throw error;
      problems.push(printable(`${path}: ${error.message.replace(/^--/, '')}`));
    }
  }
  return { defaults, libraryFolders: folders.library, problems };
}
