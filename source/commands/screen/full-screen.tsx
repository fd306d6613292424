import chalk from 'chalk';
import { render } from 'ink';
import type { ReactNode } from 'react';
import { attempt } from '../../storage/file-errors';
import type { LastView } from '../../storage/resume';
import { type Ending, TerminalLifecycle } from '../../terminal/lifecycle';
import { PainterContext } from '../../ui/components/painted';
import type { Host } from '../../ui/host';
import type { ColorLevel } from '../../view/color';
import { FILES } from './files';

interface FullScreen {
  readonly colorLevel: ColorLevel;
  tree(host: Host): ReactNode;
  /** Saves what must be saved, at once. The function that it returns prints, on the restored terminal. */
  onEnding(ending: Ending, view?: LastView): () => void;
}

/** Gives the whole terminal to an Ink tree until the program ends. */
export async function showFullScreen({ colorLevel, tree, onEnding }: FullScreen): Promise<void> {
  // Ink styles its text with chalk, which at level 0 would drop bold and inverse along with the colours.
  chalk.level = colorLevel || 1;

  let stop: (() => LastView) | undefined;
  // After a crash, stopping may fail too, and that must not prevent the rescue.
  const lifecycle = new TerminalLifecycle((ending) => onEnding(ending, stop && attempt(stop)));
  const { screen } = lifecycle;
  const host: Host = {
    files: FILES,
    subscribe: screen.subscribe,
    trackHover: screen.trackHover,
    askForPixels: screen.askForPixels,
    copy: screen.copy,
    onEnding(listener) {
      stop = listener;
    },
    suspend: lifecycle.suspend,
    quit: (cause) => lifecycle.end({ cause }),
  };

  lifecycle.begin();
  try {
    await render(<PainterContext value={screen.lines.newSlot}>{tree(host)}</PainterContext>, {
      stdin: screen.keys as unknown as NodeJS.ReadStream,
      stdout: screen.lines as unknown as NodeJS.WriteStream,
      // Every commit is written whole and at once, and what reaches the terminal is left to the painter.
      debug: true,
      patchConsole: false,
      exitOnCtrlC: false,
      isScreenReaderEnabled: false,
    }).waitUntilExit();
  } catch (error) {
    await lifecycle.end({ cause: 'crash', error });
  }
}
