// Choosing a rule: what Enter does, and the world that the preview shows of that.
import type { Size } from '../../base/geometry';
import type { Task } from '../../base/task';
import { RULE_CATALOG } from '../../rules/names';
import { chosenPercent, isSownAlike, soupStart, usualEdges } from '../../timeline/soup-start';
import { patternStart, type Start, underRule } from '../../timeline/start';
import { type Command, enter, leave, notify, report, type Session } from '../session/session';
import type { State } from '../session/state';
import { fieldWith } from '../shared/text-field';
import { edgesUnder, sowSoup } from '../watch/soup';
import { type RuleChoice, selectedItem, sowsAnew } from './lists';

const PREVIEW_SEED = 1;

/** The present rule is selected, so that Enter alone changes nothing. */
export const openRules: Command = (session) => {
  const { frame, isEdited } = session.player.state;
  const { rule: present, start } = frame;
  const selected = Math.max(
    RULE_CATALOG.findIndex(({ rule }) => rule === present.name),
    0,
  );
  const isOnSoup = start.soup !== undefined && start.soup.percent !== 0 && !isEdited;
  const pasted = session.host.files.learnedRules();
  enter(session, { kind: 'rules', field: fieldWith(''), selected, present, pasted, isOnSoup });
};

export function selectedRule(state: State): RuleChoice | undefined {
  const item = selectedItem(state);
  return item && 'rule' in item ? item : undefined;
}

/** The chosen rule, and the edges that the present world would have under it. */
function resolved({ host, player }: Session, choice: RuleChoice) {
  const { frame } = player.state;
  if (choice.present) return { rule: choice.present, edges: frame.edges };
  const { rule, edges = edgesUnder(rule, frame), warning } = host.files.parseRule(choice.rule);
  return { rule, edges, warning };
}

export function chooseRule(when: 'now' | 'fromStart' | 'onNewSoup'): Command {
  return (session) => {
    const { store, player } = session;
    const { frame } = player.state;
    const choice = selectedRule(store.state);
    leave(session);
    if (!choice) return;
    const { rule, edges, warning } = resolved(session, choice);
    const isSame = rule === frame.rule || (rule.name === frame.rule.name && !rule.fileText);
    if (isSame && edges === frame.edges && when === 'now') return;
    rule.checkEdges?.(edges);
    if (when === 'onNewSoup') {
      sowSoup(session, rule);
      return report(session, 'A fresh soup that suits the rule. u goes back.', warning ? [warning] : []);
    }
    const warnings = [...player.changeRule(rule, edges, when === 'fromStart'), ...(warning ? [warning] : [])];
    if (warnings.length > 0) report(session, '', warnings);
    else if (!isSownAlike(rule, frame.rule)) notify(session, 'N sows a soup that suits this rule.');
  };
}

/** Puts the chosen rule's string into the field, to be varied. */
export const copyRule: Command = (session) => {
  const { state } = session.store;
  const choice = selectedRule(state);
  if (choice && state.mode.kind === 'rules')
    enter(session, { ...state.mode, field: fieldWith(choice.rule), selected: 0 });
};

/** What Enter would give: a fresh soup, here of the preview's `size`, or the present world under the rule. */
export function* startUnder(session: Session, choice: RuleChoice, size: Size): Task<Start> {
  const { player } = session;
  const { start } = player.state.frame;
  const { rule, edges } = resolved(session, choice);
  rule.checkEdges?.(edges);
  if (!sowsAnew(choice))
    return { ...patternStart({ ...underRule(player.pattern(), rule), edges }), soup: start.soup };
  const soup = {
    ...size,
    percent: chosenPercent(start, rule),
    symmetry: start.soup?.symmetry,
    seed: PREVIEW_SEED,
  };
  return yield* soupStart(soup, rule, usualEdges(rule, size));
}
