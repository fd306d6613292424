// The lists of patterns, files and rules, and going through patterns one by one.

import { LifeError } from '../../base/errors';
import { type Entry, entryNamed, patternOf } from '../../catalog/catalog';
import type { Pattern } from '../../formats/pattern';
import { RULE_CATALOG } from '../../rules/names';
import { checkEdgesSuit, LIFE } from '../../rules/rule-string';
import { isSownAlike } from '../../timeline/soup-start';
import { patternStart } from '../../timeline/start';
import { pickUp } from '../edit/holding';
import { openFile, openFolder } from '../files/commands';
import { isList } from '../session/modes';
import { type Command, notify, report, type Session } from '../session/session';
import { fieldWith } from '../shared/text-field';
import { isWayUp, itemsOf, type ListItem, libraryEntries } from './lists';

/** A built-in pattern is for Life unless it says otherwise. */
export function builtIn(entry: Entry): Pattern {
  const pattern = patternOf(entry);
  return { ...pattern, rule: pattern.rule ?? LIFE };
}

function openBuiltIn(session: Session, entry: Entry): void {
  session.player.restart(patternStart(builtIn(entry)));
  notify(session, `Opened ${entry.name}. u goes back.`);
}

/** A folder of the user's that cannot be listed is reported, and does not keep the others from showing. */
export const openLibrary: Command = (session) => {
  const files = session.settings.libraryFolders.flatMap((folder) => {
    try {
      return session.host.files.list(folder).filter((file) => !isWayUp(file));
    } catch (error) {
      if (!(error instanceof LifeError)) throw error;
      notify(session, error.message, 'warning');
      return [];
    }
  });
  session.store.dispatch({
    type: 'entered',
    mode: { kind: 'library', files, field: fieldWith(''), selected: 0 },
  });
};

/** The present rule is selected, or nothing if it has no name, so that Enter alone changes nothing. */
export const openRules: Command = ({ store, player }) => {
  const selected = RULE_CATALOG.findIndex(({ rule }) => rule === player.state.frame.rule.name);
  store.dispatch({ type: 'entered', mode: { kind: 'rules', field: fieldWith(''), selected } });
};

/** Moves a list's selection, or scrolls a panel. */
export function scrollBy(rows: number): Command {
  return ({ store }) => {
    const { mode } = store.state;
    if (isList(mode))
      store.dispatch({ type: 'scrolled', to: Math.min(mode.selected + rows, itemsOf(mode).length - 1) });
    else if ('scroll' in mode) store.dispatch({ type: 'scrolled', to: mode.scroll + rows });
  };
}

function selectedItem({ store }: Session): ListItem | undefined {
  const { mode } = store.state;
  return isList(mode) ? itemsOf(mode)[mode.selected] : undefined;
}

/** Picks the selected pattern up, or opens it alone. A folder is listed either way. */
export function choosePattern(purpose: 'hold' | 'open'): Command {
  return (session) => {
    const { store, player, host } = session;
    const item = selectedItem(session);
    if (!item || 'rule' in item) throw new LifeError('No pattern matches. Ctrl+U clears the search.');
    if ('file' in item && item.file.isFolder) return openFolder(session, item.file.path);
    store.dispatch({ type: 'left' });
    if ('entry' in item) {
      if (purpose === 'hold') pickUp(session, builtIn(item.entry));
      else openBuiltIn(session, item.entry);
    } else if (purpose === 'open') {
      openFile(session, item.file.path);
    } else {
      const { path } = item.file;
      player.run({
        label: `Opening ${path}`,
        task: host.files.open(path),
        onDone: (pattern) => pickUp(session, pattern),
      });
    }
  };
}

export function chooseRule(isFromStart: boolean): Command {
  return (session) => {
    const { store, player, host } = session;
    const item = selectedItem(session);
    store.dispatch({ type: 'left' });
    if (!item || !('rule' in item)) return;
    const { rule, edges, warning } = host.files.parseRule(item.rule);
    const { frame } = player.state;
    if (rule.name === frame.rule.name && !rule.fileText && !edges && !isFromStart) return;
    checkEdgesSuit(rule, edges ?? frame.edges);
    const warnings = [...player.changeRule(rule, edges, isFromStart), ...(warning ? [warning] : [])];
    if (warnings.length > 0) report(session, '', warnings);
    else if (!isSownAlike(rule, frame.rule)) notify(session, 'N sows a soup that suits this rule.');
  };
}

/** Opens the next or the previous file of the folder, or else of the built-in patterns. Both go round. */
export function browse(by: 1 | -1): Command {
  return (session) => {
    const { store, player, host } = session;
    const { start } = player.state.frame;
    const neighbour = <Item>(items: readonly Item[], index: number) =>
      items.at(index < 0 ? Math.min(by, 0) : (index + by) % items.length);
    const path = store.state.skippedPath ?? start.path;
    if (path === undefined) {
      const entries = libraryEntries();
      const entry = neighbour(
        entries,
        entries.findIndex((known) => known === entryNamed(start.credits.name ?? '')),
      );
      if (entry) openBuiltIn(session, entry);
      return;
    }
    const folder = host.files.folderOf(path);
    const files = host.files.list(folder).filter(({ isFolder }) => !isFolder);
    const next = neighbour(
      files,
      files.findIndex(({ name }) => folder + name === path),
    );
    if (!next) throw new LifeError('There are no other patterns in this folder.');
    openFile(session, next.path, () =>
      store.dispatch({ type: 'remembered', fields: { skippedPath: next.path } }),
    );
  };
}
