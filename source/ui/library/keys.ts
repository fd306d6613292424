// The lists of patterns, files and rules, and going through patterns one by one.

import { LifeError } from '../../base/errors';
import { type Entry, entryNamed } from '../../catalog/catalog';
import { patternStart } from '../../timeline/start';
import { fieldWith } from '../components/text-field';
import { pickUp } from '../edit/holding';
import { openFile, openFolder } from '../files/opening';
import { panelRowsIn, rowsAboveBars } from '../layout';
import { bind, type Hints, LISTS, PAGE_ROWS, WORLD } from '../session/binding';
import { hasCursor } from '../session/modes';
import { type Command, enter, leave, notify, type Session } from '../session/session';
import type { State } from '../session/state';
import { builtIn, firstShown, isWayUp, itemsOf, libraryEntries, selectedItem, sowsAnew } from './lists';
import { chooseRule, copyRule, openRules, selectedRule } from './rules';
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
  const { isEdited, frame } = session.player.state;
  const isBuilding = isEdited || frame.population === 0n || hasCursor(session.store.state);
  enter(session, { kind: 'library', files, field: fieldWith(''), selected: 0, isBuilding });
};

/** Picks the selected pattern up, or opens it alone. A folder is listed either way. */
function choosePattern(purpose: 'hold' | 'open'): Command {
  return (session) => {
    const { player, host } = session;
    const item = selectedItem(session.store.state);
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

const isBuilding = ({ mode }: State) => mode.kind === 'library' && mode.isBuilding;
const isCaretAtEnd = ({ mode }: State) => isList(mode) && mode.field.after === '';
const not = (holds: (state: State) => boolean) => (state: State) => !holds(state);

function isSowing(state: State): boolean {
  const choice = selectedRule(state);
  return choice !== undefined && sowsAnew(choice);
}

// biome-ignore format: it reads best in columns
export const LIST_KEYS = {
  choose:      bind('↑ ↓',       'Scroll',                 'scroll',         LISTS, { up: chooseBy(-1), down: chooseBy(1) }),
  choosePage:  bind('PgUp PgDn', 'Scroll by a page',       'page',           LISTS, { pageUp: chooseBy(-PAGE_ROWS), pageDown: chooseBy(PAGE_ROWS) }),
  holdEntry:   bind('Enter',     'Pick the pattern up',    'pick up',        ['library'], { enter: choosePattern('hold') }, isBuilding),
  openEntry:   bind('Tab',       'Open the pattern alone', 'open alone',     ['library'], { tab: choosePattern('open') }, isBuilding),
  openItem:    bind('Enter',     'Open the pattern',       'open',           ['library', 'folder'], { enter: choosePattern('open') }, not(isBuilding)),
  holdItem:    bind('Tab',       'Pick the pattern up',    'pick up',        ['library', 'folder'], { tab: choosePattern('hold') }, not(isBuilding)),
  ruleOnSoup:  bind('Enter',     'Sow a soup for it',      'fresh soup',     ['rules'], { enter: chooseRule('onNewSoup') }, isSowing),
  ruleFromNow: bind('Enter',     'Change the rule now',    'from now on',    ['rules'], { enter: chooseRule('now') }, not(isSowing)),
  ruleAtStart: bind('Tab',       'Change it and restart',  'from the start', ['rules'], { tab: chooseRule('fromStart') }),
  varyRule:    bind('→',         'Copy it, to be varied',  'vary it',        ['rules'], { right: copyRule }, isCaretAtEnd),
};

const whileChoosing: Hints['folder'] = () => [
  'cancel',
  'holdEntry',
  'openItem',
  'openEntry',
  'holdItem',
  'choose',
];

export const LIBRARY_HINTS: Hints = {
  library: whileChoosing,
  folder: whileChoosing,
  rules: () => ['cancel', 'ruleOnSoup', 'ruleFromNow', 'ruleAtStart', 'varyRule', 'choose'],
};
