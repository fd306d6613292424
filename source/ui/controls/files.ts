import { LifeError } from '../../engine/errors';
import { MEBIBYTE } from '../../engine/limits';
import { withCommas } from '../../engine/numerals';
import { patternStart } from '../../engine/start';
import { writePattern } from '../../formats/write';
import { type Command, restart, type Session, tell } from './session';

/** Terminals drop or choke on more than this. */
const MOST_CLIPBOARD_BYTES = MEBIBYTE;

export function suggestedPath({ store, simulation }: Session): string {
  const name = simulation.timeline.start.credits.name?.replace(/\.\w+$/, '') ?? '';
  const slug = name
    .toLowerCase()
    .match(/[a-z\d]+/g)
    ?.join('-')
    .slice(0, 40);
  return store.state.lastPath ?? `${slug ?? 'life'}.rle`;
}

function saveAs(session: Session, path: string): void {
  const { store, simulation, host } = session;
  simulation.settle();
  const warnings = host.save(path, simulation.timeline.pattern());
  simulation.timeline.markSaved();
  simulation.publish();
  store.dispatch({ type: 'filed', path });
  tell(session, [`Saved ${path}.`, ...warnings].join(' '), warnings.length > 0 ? 'warning' : 'info');
}

export function saveOrAsk(session: Session, path: string): void {
  if (session.host.exists(path))
    session.store.dispatch({ type: 'entered', mode: { kind: 'confirmReplace', path } });
  else saveAs(session, path);
}

export const replaceFile: Command = (session) => {
  const { mode } = session.store.state;
  session.store.dispatch({ type: 'left' });
  if (mode.kind === 'confirmReplace') saveAs(session, mode.path);
};

export function openFile(session: Session, path: string): void {
  restart(session, patternStart(session.host.open(path)));
  tell(session, `Opened ${path}. u goes back.`);
}

export const copy: Command = (session) => {
  session.simulation.settle();
  const { content } = writePattern(session.simulation.timeline.pattern(), 'rle');
  if (content.length > MOST_CLIPBOARD_BYTES) {
    throw new LifeError(
      `The RLE is ${withCommas(content.length)} bytes, past the clipboard's limit of 1 MiB. Ctrl+S saves it.`,
    );
  }
  session.host.copy(content);
  tell(session, 'Copied the RLE to the clipboard, if this terminal allows that.');
};
