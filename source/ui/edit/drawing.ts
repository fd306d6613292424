// Drawing cells, and taking changes back.
import { LifeError } from '../../base/errors';
import type { Point } from '../../base/geometry';
import { drawing, type Edit } from '../../cells/board';
import { CellsBuilder } from '../../cells/builder';
import type { Cells } from '../../cells/cells';
import { smallestFormat } from '../../formats/write';
import { stateName } from '../../rules/states';
import { type Command, notify, type Session } from '../session/session';
import { penUnder } from './cursor';

/** Any world with fewer cells than this fits a file. */
const MIN_UNSAVABLE_POPULATION = 2_000_000n;

/** The cells of an unbroken line, both ends included. */
export function cellsBetween(from: Point, to: Point): Cells {
  const [dx, dy] = [Number(to.x - from.x), Number(to.y - from.y)];
  const steps = Math.max(Math.abs(dx), Math.abs(dy), 1);
  const builder = new CellsBuilder();
  for (let step = 0; step <= steps; step++)
    builder.addRun(Math.round((dx * step) / steps), Math.round((dy * step) / steps));
  return builder.build(from.x, from.y);
}

/** Makes an edit. The first in a world that no file can hold warns of that, before more work is put in. */
export function applyEdit(session: Session, edit: Edit, continues = false): void {
  const { player } = session;
  const isFirst = !player.state.hasUnsavedEdits;
  player.edit(edit, continues);
  if (
    isFirst &&
    player.state.frame.population >= MIN_UNSAVABLE_POPULATION &&
    !smallestFormat(player.pattern())
  ) {
    notify(
      session,
      'This world is too large for any file: edits can be neither saved nor rescued.',
      'warning',
    );
  }
}

export function penOf({ store, player }: Session): number {
  return penUnder(player.state.frame.rule, store.state);
}

export const toggleEditing: Command = ({ store, player }) => {
  player.pauseToEdit();
  store.dispatch({ type: store.state.mode.kind === 'edit' ? 'editingEnded' : 'editingBegan' });
};

export const toggleCell: Command = (session) => {
  const { store, player } = session;
  const [{ cursor }, pen] = [store.state, penOf(session)];
  store.dispatch({ type: 'pointed', cell: cursor });
  applyEdit(session, drawing(cellsBetween(cursor, cursor), player.stateAt(cursor) === pen ? 0 : pen));
};

export function choosePen(choose: (pen: number, states: number) => number): Command {
  return (session) => {
    const { rule } = session.player.state.frame;
    const pen = choose(penOf(session), rule.states);
    if (rule.states === 2) throw new LifeError('This rule has only live and dead cells. Enter toggles one.');
    if (pen >= rule.states) throw new LifeError(`This rule has the states 0 to ${rule.states - 1}.`);
    session.store.dispatch({ type: 'penChosen', pen });
    notify(session, `Drawing state ${pen}: ${stateName(rule, pen)}`);
  };
}

export const clear: Command = (session) => {
  const { player } = session;
  const { population, rule } = player.state.frame;
  // Under History a world with no live cells may still have marks.
  if (population === 0n && (rule.states === 2 || player.pattern().board.isEmpty))
    throw new LifeError('The world is empty already.');
  player.time.pause();
  player.clear();
  session.store.dispatch({ type: 'remembered', paths: { lastPath: undefined } });
  notify(session, 'Cleared. u brings it back.');
};

export const undo: Command = ({ player }) => player.undoOrRedo('undo');
export const redo: Command = ({ player }) => player.undoOrRedo('redo');
