// The lists of patterns, files and rules, and going through patterns one by one.

import { LifeError } from '../../base/errors';
import { type Entry, entryNamed } from '../../catalog/catalog';
import { RULE_CATALOG } from '../../rules/names';
import { isSownAlike } from '../../timeline/soup-start';
import { patternStart } from '../../timeline/start';
import { pickUp } from '../edit/holding';
import { openFile, openFolder } from '../files/opening';
import { panelRowsIn, rowsAboveBars } from '../layout';
import { bind, type Hints, LISTS, PAGE_ROWS, WORLD } from '../session/binding';
import { type Command, enter, leave, notify, report, type Session } from '../session/session';
import { fieldWith } from '../shared/text-field';
import { builtIn, firstShown, isWayUp, itemsOf, type ListItem, libraryEntries } from './lists';
import { isList, type ListMode } from './state';

function openBuiltIn(session: Session, entry: Entry): void {
  session.player.restart(patternStart(builtIn(entry)));
  notify(session, `Opened ${entry.name}. u goes back.`);
}

/** A folder of the user's that cannot be listed is reported, and does not keep the others from showing. */
const openLibrary: Command = (session) => {
  const files = session.settings.libraryFolders.flatMap((folder) => {
    try {
      return session.host.files.list(folder).filter((file) => !isWayUp(file));
    } catch (error) {
      if (!(error instanceof LifeError)) throw error;
      notify(session, error.message, 'warning');
      return [];
    }
  });
  enter(session, { kind: 'library', files, field: fieldWith(''), selected: 0 });
};

/** The present rule is selected, or nothing if it has no name, so that Enter alone changes nothing. */
const openRules: Command = (session) => {
  const selected = RULE_CATALOG.findIndex(({ rule }) => rule === session.player.state.frame.rule.name);
  enter(session, { kind: 'rules', field: fieldWith(''), selected });
};

function selectedItem({ store }: Session): ListItem | undefined {
  const { mode } = store.state;
  return isList(mode) ? itemsOf(mode)[mode.selected] : undefined;
}

/** Picks the selected pattern up, or opens it alone. A folder is listed either way. */
function choosePattern(purpose: 'hold' | 'open'): Command {
  return (session) => {
    const { player, host } = session;
    const item = selectedItem(session);
    if (!item || 'rule' in item) throw new LifeError('No pattern matches. Ctrl+U clears the search.');
    if ('file' in item && item.file.isFolder) return openFolder(session, item.file.path);
    leave(session);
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

function chooseRule(isFromStart: boolean): Command {
  return (session) => {
    const { player, host } = session;
    const item = selectedItem(session);
    leave(session);
    if (!item || !('rule' in item)) return;
    const { rule, edges, warning } = host.files.parseRule(item.rule);
    const { frame } = player.state;
    if (rule.name === frame.rule.name && !rule.fileText && !edges && !isFromStart) return;
    rule.checkEdges?.(edges ?? frame.edges);
    const warnings = [...player.changeRule(rule, edges, isFromStart), ...(warning ? [warning] : [])];
    if (warnings.length > 0) report(session, '', warnings);
    else if (!isSownAlike(rule, frame.rule)) notify(session, 'N sows a soup that suits this rule.');
  };
}

/** Opens the next or the previous file of the folder, or else of the built-in patterns. Both go round. */
function browse(by: 1 | -1): Command {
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
      store.dispatch({ type: 'remembered', paths: { skippedPath: next.path } }),
    );
  };
}

function chooseBy(rows: number): Command {
  return ({ store }) => {
    const { mode } = store.state;
    if (isList(mode)) store.dispatch({ type: 'rowChosen', row: mode.selected + rows });
  };
}

/** A list has its title and its search field above its rows. */
const LIST_HEADING_ROWS = 2;

export function selectRow({ store }: Session, mode: ListMode, screenRow: number): void {
  const rows = rowsAboveBars(store.state.size, false);
  const listRows = panelRowsIn(rows, mode.kind) - LIST_HEADING_ROWS;
  const count = itemsOf(mode).length;
  const row = screenRow - (rows - listRows);
  const to = firstShown(mode.selected, count, listRows) + row;
  if (row >= 0 && row < listRows && to < count) store.dispatch({ type: 'rowChosen', row: to });
}

// biome-ignore format: it reads best in columns
export const LIBRARY_KEYS = {
  library: bind('p',   'The library (or paste)', 'patterns', WORLD, { p: openLibrary }),
  browse:  bind('[ ]', 'The previous, the next', 'next',     ['watch', 'info'], { '[': browse(-1), ']': browse(1) }),
  rule:    bind('R',   'Change the rule',        'rule',     WORLD, { R: openRules }),
};

// biome-ignore format: it reads best in columns
export const LIST_KEYS = {
  choose:      bind('↑ ↓',       'Scroll',                 'scroll',         LISTS, { up: chooseBy(-1), down: chooseBy(1) }),
  choosePage:  bind('PgUp PgDn', 'Scroll by a page',       'page',           LISTS, { pageUp: chooseBy(-PAGE_ROWS), pageDown: chooseBy(PAGE_ROWS) }),
  holdEntry:   bind('Enter',     'Pick the pattern up',    'pick up',        ['library'], { enter: choosePattern('hold') }),
  openEntry:   bind('Tab',       'Open the pattern alone', 'open alone',     ['library'], { tab: choosePattern('open') }),
  openFile:    bind('Enter',     'Open the file',          'open',           ['folder'], { enter: choosePattern('open') }),
  holdFile:    bind('Tab',       'Pick the pattern up',    'pick up',        ['folder'], { tab: choosePattern('hold') }),
  ruleFromNow: bind('Enter',     'Change the rule now',    'from now on',    ['rules'], { enter: chooseRule(false) }),
  ruleAtStart: bind('Tab',       'Change it and restart',  'from the start', ['rules'], { tab: chooseRule(true) }),
};

export const LIBRARY_HINTS: Hints = {
  library: () => ['cancel', 'holdEntry', 'openEntry', 'choose'],
  folder: () => ['cancel', 'openFile', 'holdFile', 'choose'],
  rules: () => ['cancel', 'ruleFromNow', 'ruleAtStart', 'choose'],
};
