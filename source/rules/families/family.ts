// What a family of rules provides, and the answers that several families share.
import { DEFAULT_PERCENT } from '../../cells/soup';
import type { Legend, Rule, SoupStyle } from '../rule';

export interface Family {
  /** As in the JSON of `life rules`. */
  readonly id: string;
  readonly title: string;
  readonly named: readonly NamedRule[];
  /** Returns null for text that is not in the family's notation, and throws for text that is but has a fault. */
  parse(text: string): Rule | null;
}

/** A rule that people ask for by name. The figures for soups come from looking at ones that fill a terminal. */
export type NamedRule = readonly [name: string, rule: string, description: string, soup?: Partial<SoupStyle>];

export const PLAIN_SOUP: SoupStyle = { percent: DEFAULT_PERCENT, states: [1] };

/** A single cell in one state. */
export function loneCell(state: number): SoupStyle {
  return { percent: 100, states: [state], patchSide: 1 };
}

/** The soup that is listed for a rule, if any. */
export function listedSoup(named: readonly NamedRule[], spelling: string): SoupStyle | undefined {
  const listed = named.find(([, rule]) => rule === spelling)?.[3];
  return listed && { ...PLAIN_SOUP, ...listed };
}

export const DEAD_OR_ALIVE: Legend = {
  isAlive: (state) => state === 1,
  aliveWord: 'live',
  nameOf: (state) => (state === 0 ? 'dead' : 'alive'),
};

/** State 1 is alive, and the higher ones are dying. */
export function dyingLegend(states: number): Legend {
  const dying = (state: number) => (states > 3 ? `dying ${state - 1} of ${states - 2}` : 'dying');
  return {
    ...DEAD_OR_ALIVE,
    higherStates: 'dying',
    nameOf: (state) => (state < 2 ? DEAD_OR_ALIVE.nameOf(state) : dying(state)),
  };
}
