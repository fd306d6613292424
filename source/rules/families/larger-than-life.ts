// Larger than Life: as Generations, but by a count of the live cells in a wider neighbourhood.
import { LifeError } from '../../base/errors';
import { type Edges, edgesSuffix, isBounded, isPlain } from '../edges';
import {
  forEachNeighbour,
  type LargerThanLifeSpelling,
  parseLargerThanLife,
} from '../notations/larger-than-life';
import type { Offset, Rule, SoupStyle } from '../rule';
import { dyingLegend, type Family, listedSoup, type NamedRule, PLAIN_SOUP } from './family';
import { describeCounts, describeDying } from './words';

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
    return spelling && { rule: largerThanLifeRule(spelling) };
  },
};

function largerThanLifeRule({ name, states, range, shape, birth, survival }: LargerThanLifeSpelling): Rule {
  return {
    family: LARGER_THAN_LIFE.id,
    name,
    states,
    range,
    legend: dyingLegend(states),
    transition: { kind: 'counts', birth, survival, weightAt: (x, y) => (shape.has(x, y, range) ? 1 : 0) },
    describe() {
      const countsIn = (outcomes: Uint8Array) => [...outcomes.keys()].filter((count) => outcomes[count]);
      const where = ` in a ${shape.name} of range ${range}`.replace(' a a', ' an a');
      return describeCounts(countsIn(birth), countsIn(survival), where) + describeDying(states);
    },
    soupStyle: () => listedSoup(NAMED, name) ?? soupFor(birth),
    neighbours() {
      const offsets: Offset[] = [];
      forEachNeighbour(shape, range, (x, y) => offsets.push([x, y]));
      return offsets;
    },
    checkEdges: (edges) => checkEdges(edges, range),
    fitEdges: (edges) => fitEdges(edges, range),
  };
}

/** Counts over a wide range vary little, so births are neither everywhere nor nowhere only where they just begin. */
function soupFor(birth: Uint8Array): SoupStyle {
  const fewestForBirth = birth.indexOf(1);
  if (fewestForBirth <= 0) return PLAIN_SOUP;
  return { ...PLAIN_SOUP, percent: Math.round((10_000 * fewestForBirth) / birth.length) / 100 };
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
