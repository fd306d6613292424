// Saving, opening, pasting and copying.
import { LifeError } from '../../base/errors';
import { MEBIBYTE } from '../../base/limits';
import type { Task } from '../../base/task';
import { TooLargeError } from '../../formats/file-size';
import type { Pattern } from '../../formats/pattern';
import { readPattern } from '../../formats/read';
import { smallestFormat, writePattern } from '../../formats/write';
import { patternStart } from '../../timeline/start';
import { agesOf } from '../../view/dots';
import { pickUp } from '../edit/holding';
import { partOf, selectionOf } from '../edit/selection';
import { isWayUp } from '../library/lists';
import { type Command, notify, report, type Session } from '../session/session';
import type { FieldPurpose } from '../session/state';
import { fieldWith } from '../shared/text-field';

/** Terminals drop or choke on more than this. */
const MAX_CLIPBOARD_BYTES = MEBIBYTE;

/** With fewer cells than this, RLE will do. */
const MIN_MACROCELL_POPULATION = 1_000_000n;
const MAX_SLUG_LENGTH = 40;

export function suggestedPath({ store, player }: Session): string {
  const { credits, population } = player.state.frame;
  const words = credits.name
    ?.replace(/\.\w+$/, '')
    .toLowerCase()
    .match(/[a-z\d]+/g) ?? ['life'];
  const extension =
    population < MIN_MACROCELL_POPULATION ? 'rle' : (smallestFormat(player.pattern()) ?? 'rle');
  return store.state.lastPath ?? `${words.join('-').slice(0, MAX_SLUG_LENGTH)}.${extension}`;
}

export function rememberRefused({ store }: Session, purpose: FieldPurpose, text: string): void {
  store.dispatch({ type: 'remembered', fields: { refusedPath: { purpose, text } } });
}

function saveAs(session: Session, path: string): void {
  const { store, player, host, settings } = session;
  const { theme, background } = store.state;
  const dots = {
    theme,
    background,
    level: settings.colorLevel,
    ...player.state.pace,
    ages: agesOf(player.state.dots),
    memoryBytes: settings.pictureBytes,
  };
  player.run({
    label: `Saving ${path}`,
    task: host.files.save(path, player.pattern(), dots),
    onDone({ warnings, keepsEdits }) {
      if (keepsEdits) {
        player.markSaved();
        store.dispatch({ type: 'remembered', fields: { lastPath: path } });
      }
      const unsaved = keepsEdits
        ? 'Your edits at later generations are not in it.'
        : 'It does not keep your edits; .rle does.';
      report(session, `Saved ${path}.`, player.state.hasUnsavedEdits ? [unsaved, ...warnings] : warnings);
    },
    onFailure: () => rememberRefused(session, 'save', path),
  });
}

export function saveOrAsk(session: Session, path: string): void {
  if (session.host.files.kindOf(path) === 'file')
    session.store.dispatch({ type: 'entered', mode: { kind: 'confirmReplace', path } });
  else saveAs(session, path);
}

export const replaceFile: Command = (session) => {
  const { mode } = session.store.state;
  session.store.dispatch({ type: 'left' });
  if (mode.kind === 'confirmReplace') saveAs(session, mode.path);
};

/** Opens a file, or lists a folder. */
export function openPath(session: Session, path: string): void {
  if (session.host.files.kindOf(path) === 'folder') openFolder(session, path);
  else openFile(session, path, () => rememberRefused(session, 'open', path));
}

/** The list starts on the file that is open, or else on its first entry below the way up. */
export function openFolder({ store, player, host }: Session, path: string): void {
  const files = host.files.list(path);
  const open = files.findIndex((file) => file.path === player.state.frame.start.path);
  const selected = open >= 0 ? open : Number(files.length > 1 && isWayUp(files[0]));
  store.dispatch({ type: 'entered', mode: { kind: 'folder', path, files, field: fieldWith(''), selected } });
  store.dispatch({ type: 'remembered', fields: { lastFolder: host.files.folderOf(`${path}/.`) } });
}

export function openFile(session: Session, path: string, onFailure?: () => void): void {
  const { store, player, host } = session;
  const onDone = (pattern: Pattern) => {
    player.restart({ ...patternStart(pattern), path });
    store.dispatch({ type: 'remembered', fields: { lastPath: path, lastFolder: host.files.folderOf(path) } });
    report(session, `Opened ${path}. u goes back.`, pattern.warnings);
  };
  player.run({ label: `Opening ${path}`, task: host.files.open(path), onDone, onFailure });
}

/** A dropped file is opened, and any other text is held as a pattern. */
export function paste(session: Session, text: string): void {
  const { player, host } = session;
  const path = host.files.droppedPath(text);
  if (path) openPath(session, path);
  else
    player.run({
      label: 'Reading the paste',
      task: readPattern(text, 'The paste', host.files.findRule),
      onDone: (pattern) => pickUp(session, pattern),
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
