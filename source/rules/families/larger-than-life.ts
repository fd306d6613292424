// Larger than Life: as Generations, but by a count or a weighted sum of the cells in a wider neighbourhood.
import { LifeError } from '../../base/errors';
import { quoted } from '../../base/text';
import { type Edges, edgesSuffix, isBounded, isPlain } from '../edges';
import {
  type CountRange,
  type LargerThanLifeSpelling,
  parseLargerThanLife,
} from '../notations/larger-than-life';
import { forEachNeighbour } from '../notations/shapes';
import type { Offset, Rule, SoupStyle } from '../rule';
import type { CountTransition } from '../transition';
import { dyingLegend, type Family, listedSoup, type NamedRule, PLAIN_SOUP } from './family';
import { describeCounts, describeDying, describeSums } from './words';

const NAMED: readonly NamedRule[] = [
  ['bosco', 'R5,C0,M1,S34..58,B34..45,NM', 'Round, hollow bugs that glide and collide', { percent: 44 }],
  ['majority', 'R4,C0,M1,S41..81,B41..81,NM', 'Each cell sides with most of those round it', { percent: 50 }],
  [
    'waffle',
    'R7,C0,M1,S100..200,B75..170,NM',
    'Grows into a lattice of holes',
    { percent: 55, patchSide: 30 },
  ],
  ['globe', 'R8,C0,M0,S163..223,B74..252,NM', 'Churning rings and globes', { percent: 42 }],
];

export const LARGER_THAN_LIFE: Family = {
  id: 'larger-than-life',
  title: 'Larger than Life',
  named: NAMED,
  parse(text) {
    const spelling = parseLargerThanLife(text);
    return spelling && largerThanLifeRule(spelling);
  },
};

function largerThanLifeRule(spelling: LargerThanLifeSpelling): Rule {
  const { name, states, range, shape, birth, survival, most } = spelling;
  const transition = transitionOf(spelling);
  // Where state 0 has a weight, empty space has a sum other than 0. Golly refuses B0 even so.
  if (states > 2 && (transition.birth[transition.zeroAt] || birth[0]?.[0] === 0))
    throw new LifeError(`The rule ${quoted(name)} has B0, a birth in empty space, which needs two states.`);
  return {
    family: LARGER_THAN_LIFE.id,
    name,
    states,
    range,
    legend: dyingLegend(states),
    transition,
    weights: shape.isWeighted
      ? { at: shape.weightAt, ofState: (state) => shape.stateWeights?.[state] ?? Number(state === 1) }
      : undefined,
    describe() {
      const where = ` in a ${shape.name} of range ${range}`.replace(' a a', ' an a');
      const words = (shape.isWeighted ? describeSums : describeCounts)(birth, survival, where);
      const weighing = ` Each ${shape.stateWeights ? 'cell adds a weight for its place and state' : 'live cell adds a weight for its place'}.`;
      return words + (shape.isWeighted ? weighing : '') + describeDying(states);
    },
    soupStyle: () => listedSoup(NAMED, name) ?? soupFor(birth, most),
    neighbours() {
      const offsets: Offset[] = [];
      forEachNeighbour(shape, range, (x, y) => offsets.push([x, y]));
      return offsets;
    },
    checkEdges: (edges) => checkEdges(edges, range),
    fitEdges: (edges) => fitEdges(edges, range),
  };
}

/**
 * The engine counts only how a cell's neighbours differ from empty space. The rest of the rule's sum is the same for
 * every dead cell, and for every live one, so the outcomes are moved by it.
 */
function transitionOf({ range, shape, birth, survival }: LargerThanLifeSpelling): CountTransition {
  const { weightAt, stateWeights = [0, 1] } = shape;
  const differences = stateWeights.map((weight) => weight - stateWeights[0]);
  const [lightest, heaviest] = [Math.min(...differences), Math.max(...differences)];
  let [least, most, inEmptySpace] = [0, 0, 0];
  forEachNeighbour(shape, range, (_x, _y, weight) => {
    least += weight * (weight > 0 ? lightest : heaviest);
    most += weight * (weight > 0 ? heaviest : lightest);
    inEmptySpace += weight * stateWeights[0];
  });

  const outcomesOf = (sums: readonly CountRange[], state: number) => {
    const firstSum = least + inEmptySpace + weightAt(0, 0) * stateWeights[state];
    const placeOf = (sum: number) => Math.max(sum - firstSum, 0);
    const outcomes = new Uint8Array(most - least + 1);
    for (const [from, to] of sums) outcomes.fill(1, placeOf(from), placeOf(to + 1));
    return outcomes;
  };
  return {
    kind: 'counts',
    birth: outcomesOf(birth, 0),
    survival: outcomesOf(survival, 1),
    zeroAt: Math.abs(least),
    weightAt,
    stateWeights: shape.stateWeights && differences,
  };
}

/** Counts over a wide range vary little, so births are neither everywhere nor nowhere only where they just begin. */
function soupFor(birth: readonly CountRange[], most: number): SoupStyle {
  const fewestForBirth = birth[0]?.[0];
  if (!fewestForBirth) return PLAIN_SOUP;
  return { ...PLAIN_SOUP, percent: Math.round((10_000 * fewestForBirth) / (most + 1)) / 100 };
}

/** As in Golly, a side is raised to twice the range, even from 0. */
function fitEdges(edges: Edges, range: number): Edges {
  if (edges.kind === 'infinite') return edges;
  const raised = (side: number) => Math.max(Number.isFinite(side) ? side : 0, 2 * range);
  const closed = isBounded(edges) ? edges : ({ kind: edges.kind === 'tube' ? 'torus' : 'dead' } as const);
  return { ...closed, width: raised(edges.width), height: raised(edges.height) };
}

function checkEdges(edges: Edges, range: number): void {
  if (!isPlain(edges)) {
    throw new LifeError(
      `Larger than Life runs on the plane, on a plain torus or within dead edges, and not on ${edgesSuffix(edges)}.`,
    );
  }
  if (Math.min(edges.width, edges.height) < 2 * range) {
    throw new LifeError(`A rule of range ${range} needs a world of at least ${2 * range} cells a side.`);
  }
}
