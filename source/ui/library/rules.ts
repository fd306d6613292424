// Choosing a rule: what Enter does, and the world that the preview shows of that.
import { centredBox, type Size } from '../../base/geometry';
import type { Task } from '../../base/task';
import { type Edges, isBounded } from '../../rules/edges';
import { RULE_CATALOG } from '../../rules/names';
import type { Rule } from '../../rules/rule';
import { chosenPercent, isSownAlike, soupStart, usualEdges } from '../../timeline/soup-start';
import { patternStart, underRule } from '../../timeline/start';
import { visibleRegion } from '../../view/camera';
import { fieldWith } from '../components/text-field';
import { fullViewport } from '../layout';
import { type Command, enter, leave, notify, report, type Session } from '../session/session';
import type { State } from '../session/state';
import { edgesUnder, sowSoup } from '../watch/soup';
import { type RuleChoice, selectedItem, sowsAnew } from './lists';
import { MAX_PLAYED_POPULATION, type Previewed } from './use-preview';

const PREVIEW_SEED = 1;

/** Of a soup that is too large to play in a preview, this much of the middle is played. */
const SAMPLE: Edges = { kind: 'torus', width: 256, height: 256 };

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
  const { rule, edges = edgesUnder(rule, frame) } = host.files.parseRule(choice.rule, frame.start.path);
  return { rule, edges };
}

export function chooseRule(when: 'now' | 'fromStart' | 'onNewSoup'): Command {
  return (session) => {
    const { store, player } = session;
    const { frame } = player.state;
    const choice = selectedRule(store.state);
    leave(session);
    if (!choice) return;
    const { rule, edges } = resolved(session, choice);
    const isSame = rule === frame.rule || (rule.name === frame.rule.name && !rule.fileText);
    if (isSame && edges === frame.edges && when === 'now') return;
    rule.checkEdges?.(edges);
    if (when === 'onNewSoup') {
      sowSoup(session, rule);
      return notify(session, 'A fresh soup that suits the rule. u goes back.');
    }
    const warnings = player.changeRule(rule, edges, when === 'fromStart');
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
export function* startUnder(session: Session, choice: RuleChoice, size: Size): Task<Previewed> {
  const { start } = session.player.state.frame;
  const { rule, edges } = resolved(session, choice);
  rule.checkEdges?.(edges);
  if (!sowsAnew(choice)) return presentUnder(session, rule, edges);
  const soup = {
    ...size,
    percent: chosenPercent(start, rule),
    symmetry: start.soup?.symmetry,
    seed: PREVIEW_SEED,
  };
  return yield* soupStart(soup, rule, usualEdges(rule, size));
}

function presentUnder({ store, player }: Session, rule: Rule, edges: Edges): Previewed {
  const { start, population } = player.state.frame;
  const focus = visibleRegion(store.state.camera, fullViewport(store.state)).box;
  const present = underRule(player.pattern(), rule);
  const isSampled = start.soup && isBounded(edges) && population > MAX_PLAYED_POPULATION;
  const world = isSampled
    ? { ...present, board: present.board.crop(centredBox(SAMPLE.width, SAMPLE.height)), edges: SAMPLE }
    : { ...present, edges };
  return { ...patternStart(world), soup: start.soup, focus };
}
