// Any transition between up to 256 states, as a rule file gives it or as built-in/ defines it without one.
import { unlessRefused } from '../../base/errors';
import { bitCount } from '../../base/integers';
import { builtInDefinition } from '../built-in/definitions';
import { NW, offsetsOf, tabulate } from '../neighbourhood';
import type { Legend, Rule, SoupStyle, TwoStateRule } from '../rule';
import { hasMarks } from '../states';
import type { LookupTransition } from '../transition';
import { type Family, type NamedRule, PLAIN_SOUP } from './family';
import { twoStateRule } from './two-state';

const NAMED: readonly NamedRule[] = [
  ['wireworld', 'WireWorld', 'Electrons run along wires, and make logic gates'],
  ['langtons-ant', 'Langtons-Ant', 'An ant wanders for 10,000 steps, then builds a highway'],
  ['llrr-ant', 'LangtonsAnt_LLRR', 'An ant of four colours whose nest stays symmetric'],
  ['spiral-turmite', 'Turmite_181181121010', 'A turmite that builds a square spiral'],
  ['ed-rep', 'Ed-rep', "Fredkin's sum modulo 7: every picture copies itself"],
  ['banks-i', 'Banks-I', "Banks's two states and four neighbours, enough for a computer"],
  ['jvn29', 'JvN29', "Von Neumann's 29 states, in which machines build machines"],
  ['nobili32', 'Nobili32', "Von Neumann's rule with wires that cross"],
  ['hutton32', 'Hutton32', "Von Neumann's rule with simpler building, for small machines"],
];

export const LOOKUP: Family = {
  id: 'transitions',
  title: 'Tables of transitions',
  named: NAMED,
  parse(text) {
    const definition = builtInDefinition(text);
    return definition ? lookupRule(definition) : null;
  },
};

export interface LookupDefinition
  extends Omit<LookupTransition, 'kind'>,
    Pick<Rule, 'name' | 'states' | 'colors' | 'stateNames' | 'fileText' | 'gollyNeedsFile'> {
  /** A built-in rule says what it does in plain words, and how it is best started. */
  readonly description?: string;
  readonly soup?: SoupStyle;
  /** What is known of its states. */
  readonly legend?: Partial<Legend>;
}

/** A rule file has no notion of a live state, so all but 0 count as one. */
const LEGEND: Legend = {
  isAlive: (state) => state !== 0,
  aliveWord: 'non-empty',
  nameOf: (state) => (state === 0 ? 'empty' : `state ${state}`),
};

/** We number states as Golly's rule files do, so a file with a built-in rule's name and as many states has its legend. */
function builtInLegend(name: string, states: number): Partial<Legend> | undefined {
  const known = unlessRefused(() => builtInDefinition(name));
  return known?.states === states ? known.legend : undefined;
}

export function lookupRule(definition: LookupDefinition): Rule {
  const { neighbours, next, keepsEmptyCells, description, soup, legend, ...given } = definition;
  const { states } = given;
  // Two states need only the 512 outcomes, and so run as Life does.
  const { transition, outcomes, liveOutcomes }: Pick<Rule, 'transition' | 'outcomes' | 'liveOutcomes'> =
    states === 2
      ? twoStateRule(outcomesOf(next), given.name)
      : { transition: { kind: 'lookup', neighbours, next, keepsEmptyCells } };
  return {
    ...given,
    family: LOOKUP.id,
    range: 1,
    legend: { ...LEGEND, ...(legend ?? builtInLegend(given.name, states)) },
    transition,
    outcomes,
    describe: () =>
      description ??
      `A cell has one of ${states} states. A rule file gives the next by the cell and its ${bitCount(neighbours)} neighbours.`,
    soupStyle: () => soup ?? { ...PLAIN_SOUP, states: [...Array(states).keys()].slice(1) },
    neighbours: () => offsetsOf(neighbours),
    liveOutcomes,
    macrocellLeaves: 'numbered',
  };
}

/** The rule in a notation that needs no file and has no marks, if its live cells follow a two-state rule. */
export function spelledOut(rule: Rule): TwoStateRule | undefined {
  return rule.outcomes && (rule.family === LOOKUP.id || hasMarks(rule))
    ? twoStateRule(rule.outcomes)
    : undefined;
}

function outcomesOf(next: LookupTransition['next']): Uint8Array {
  const statesOf = (cells: number) =>
    Uint8Array.from({ length: 9 }, (_, place) => (cells & (NW >> place) ? 1 : 0));
  return tabulate((cells) => next(statesOf(cells)) === 1);
}
