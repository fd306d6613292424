// Saving to a file, and copying to the clipboard.

import { LifeError } from '../../base/errors';
import { MEBIBYTE } from '../../base/limits';
import type { Task } from '../../base/task';
import type { Pattern } from '../../formats/pattern';
import { TooLargeError } from '../../formats/size-limits';
import { smallestFormat, writePattern } from '../../formats/write';
import { agesOf } from '../../view/dots';
import { partOf, selectionOf } from '../edit/selection';
import type { Prompt } from '../prompt/state';
import { type Command, enter, leave, notify, report, type Session } from '../session/session';

/** Terminals drop or choke on more than this. */
const MAX_CLIPBOARD_BYTES = MEBIBYTE;

/** With fewer cells than this, RLE will do. */
const MIN_MACROCELL_POPULATION = 1_000_000n;
const MAX_SLUG_LENGTH = 40;

export const SAVE_AS: Prompt = {
  label: 'Save as',
  example: '.png, .svg or .gif for a picture',
  isPath: true,
  suggest: suggestedPath,
  submit(session, path) {
    if (session.host.files.kindOf(path) === 'file') enter(session, { kind: 'confirmReplace', path });
    else saveAs(session, path);
  },
};

export const saveOverFile: Command = (session) => {
  const { mode } = session.store.state;
  leave(session);
  if (mode.kind === 'confirmReplace') saveAs(session, mode.path);
};

function suggestedPath({ store, player }: Session): string {
  const { credits, population } = player.state.frame;
  const words = credits.name
    ?.replace(/\.\w+$/, '')
    .toLowerCase()
    .match(/[a-z\d]+/g) ?? ['life'];
  const extension =
    population < MIN_MACROCELL_POPULATION ? 'rle' : (smallestFormat(player.pattern()) ?? 'rle');
  return store.state.lastPath ?? `${words.join('-').slice(0, MAX_SLUG_LENGTH)}.${extension}`;
}

function saveAs(session: Session, path: string): void {
  const { store, player, host, settings } = session;
  const { theme, background } = store.state;
  const look = {
    theme,
    background,
    level: settings.colorLevel,
    ...player.state.pace,
    ages: agesOf(player.state.dots),
    memoryBytes: settings.pictureBytes,
  };
  player.run({
    label: `Saving ${path}`,
    task: host.files.save(path, player.pattern(), look),
    onDone({ warnings, keepsEdits }) {
      if (keepsEdits) {
        player.markSaved();
        store.dispatch({ type: 'remembered', paths: { lastPath: path } });
      }
      const unsaved = keepsEdits
        ? 'Your edits at later generations are not in it.'
        : 'It does not keep your edits; .rle does.';
      report(session, `Saved ${path}.`, player.state.hasUnsavedEdits ? [unsaved, ...warnings] : warnings);
    },
    onFailure: () => store.dispatch({ type: 'refused', prompt: SAVE_AS, text: path }),
  });
}

function* clipboardRle(pattern: Pattern): Task<Uint8Array> {
  try {
    return (yield* writePattern(pattern, 'rle', MAX_CLIPBOARD_BYTES)).content;
  } catch (error) {
    throw error instanceof TooLargeError
      ? new LifeError("The RLE is past the clipboard's limit of 1 MiB. Ctrl+S saves it.")
      : error;
  }
}

/** Copies the selection, or else the world. A terminal does not say whether it has taken it. */
export const copy: Command = (session) => {
  const { player, host } = session;
  const box = selectionOf(session);
  // A part is for a forum post, so it starts at the origin and at generation 0.
  const part = box && partOf(session, box);
  const pattern = part ? { board: part.board.movedTo(0n, 0n), rule: part.rule } : player.pattern();
  player.run({
    label: 'Copying',
    task: clipboardRle(pattern),
    onDone(content) {
      host.copy(content);
      const what = box ? "the selection's RLE to the" : "the RLE to the terminal's";
      notify(session, `Sent ${what} clipboard. tmux needs set-clipboard on.`);
    },
  });
};
