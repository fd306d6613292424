// Opening files and folders, and pasting.

import type { Pattern } from '../../formats/pattern';
import { postedRuleIn } from '../../formats/posted-rule';
import { readPattern } from '../../formats/read';
import { isRuleFilePath, type RuleFile } from '../../rules/files/rule-file';
import { patternStart } from '../../timeline/start';
import { fieldWith } from '../components/text-field';
import { pickUp } from '../edit/holding';
import { isWayUp } from '../library/lists';
import type { Prompt } from '../prompt/state';
import { isMovingCells, STILL_MOVING } from '../session/modes';
import { enter, leave, notify, report, type Session } from '../session/session';

export const OPEN: Prompt = {
  label: 'Open',
  example: 'a file or a folder; Tab completes',
  isPath: true,
  prefill: ({ store }) => store.state.lastFolder,
  suggest: () => './',
  submit: openPath,
};

const PASTE = 'The paste';

/** Opens a pattern, lists a folder, or takes up a rule file. */
function openPath(session: Session, path: string): void {
  const ruleFile = session.host.files.ruleFileAt(path);
  if (ruleFile) adoptRule(session, ruleFile);
  else openFile(session, path, () => session.store.dispatch({ type: 'refused', prompt: OPEN, text: path }));
}

/** Makes a rule file the world's rule from now on. */
function adoptRule(session: Session, file: RuleFile): void {
  const { player, host } = session;
  const rule = host.files.learnRule(file);
  rule.checkEdges?.(player.state.frame.edges);
  report(session, `The rule is now ${rule.name}. u goes back.`, player.changeRule(rule, undefined, false));
}

/** The list starts on the file that is open, or else on its first entry below the way up. */
export function openFolder(session: Session, path: string): void {
  const { store, player, host } = session;
  const files = host.files.list(path);
  const open = files.findIndex((file) => file.path === player.state.frame.start.path);
  const selected = open >= 0 ? open : Number(files.length > 1 && isWayUp(files[0]));
  enter(session, { kind: 'folder', path, files, field: fieldWith(''), selected });
  store.dispatch({ type: 'remembered', paths: { lastFolder: host.files.folderOf(`${path}/.`) } });
}

/** What turns out to be a folder, as a zip of several patterns does, is listed. */
export function openFile(session: Session, path: string, onFailure?: () => void): void {
  const { store, player, host } = session;
  const kind = host.files.kindOf(path);
  if (kind === 'folder') {
    openFolder(session, path);
    return;
  }
  const lastPath = kind === 'zipped' ? undefined : path;
  const onDone = (pattern: Pattern) => {
    player.restart({ ...patternStart(pattern), path });
    store.dispatch({ type: 'remembered', paths: { lastPath, lastFolder: host.files.folderOf(path) } });
    report(session, `Opened ${path}. u goes back.`, pattern.warnings);
  };
  player.run({ label: `Opening ${path}`, task: host.files.open(path), onDone, onFailure });
}

/**
 * A dropped file is opened, unless a path or a rule is being asked for: there it takes the place of what was typed.
 * A rule file becomes the world's rule, unless it comes with a pattern. Other text is typed into a field, or else held.
 */
export function paste(session: Session, text: string): void {
  const { store, player, host } = session;
  const { mode } = store.state;
  const path = host.files.droppedPath(text);
  const isTyping = 'field' in mode;
  const takesPath = mode.kind === 'prompt' ? mode.prompt.isPath : path && isRuleFilePath(path);
  const posted = postedRuleIn(text, PASTE);
  if ((path || posted || !isTyping) && isMovingCells(store.state)) {
    notify(session, STILL_MOVING, 'warning');
  } else if (posted && !posted.pattern) {
    adoptRule(session, posted.file);
    if (isTyping) leave(session);
  } else if (isTyping && (!path || takesPath)) {
    if (path) store.dispatch({ type: 'typed', edit: 'clear' });
    store.dispatch({ type: 'typed', edit: { insert: path ?? text.trim() } });
  } else if (path) {
    if (isTyping) leave(session);
    openPath(session, path);
  } else {
    if (posted) host.files.learnRule(posted.file);
    const findRule = host.files.ruleFinder(player.state.frame.start.path);
    const task = readPattern(posted?.pattern ?? text, PASTE, findRule);
    player.run({ label: 'Reading the paste', task, onDone: (pattern) => pickUp(session, pattern) });
  }
}
