// Rules that have no notation, written here from their definitions so that they need no rule file.
import type { LookupDefinition } from '../families/lookup';
import { CENTRE, E, MOORE, N, placeOf, S, VON_NEUMANN, W } from '../neighbourhood';
import { turmiteNamed } from './turmites';
import { HUTTON_32, JVN_29, NOBILI_32 } from './von-neumann';

const [MIDDLE, NORTH, EAST, SOUTH, WEST] = [CENTRE, N, E, S, W].map(placeOf);
const [HEAD, TAIL, WIRE] = [1, 2, 3];

const RULES: readonly LookupDefinition[] = [
  {
    name: 'WireWorld',
    states: 4,
    neighbours: MOORE,
    keepsEmptyCells: true,
    description:
      "An electron's head becomes a tail, and a tail becomes wire. Wire beside one or two heads becomes a head.",
    soup: { percent: 38, states: [HEAD, ...Array(99).fill(WIRE)] },
    legend: { firstPen: WIRE },
    stateNames: ['empty', 'head', 'tail', 'wire'],
    colors: [undefined, [0, 128, 255], [255, 255, 255], [255, 128, 0]],
    next(cells) {
      if (cells[MIDDLE] !== WIRE) return [0, TAIL, WIRE][cells[MIDDLE]];
      const heads = cells.filter((state) => state === HEAD).length;
      return heads === 1 || heads === 2 ? HEAD : WIRE;
    },
  },
  {
    name: 'Ed-rep',
    states: 7,
    neighbours: VON_NEUMANN,
    description: 'A cell becomes the sum of its four neighbours, modulo 7.',
    soup: { percent: 80, states: [1, 2, 3, 4, 5, 6], patchSide: 6 },
    next: (cells) => (cells[NORTH] + cells[EAST] + cells[SOUTH] + cells[WEST]) % 7,
  },
  {
    name: 'Banks-I',
    states: 2,
    neighbours: VON_NEUMANN,
    description:
      'A cell is born if 3 or 4 of its four neighbours are alive. It dies if just 2 are, and they are not opposite.',
    soup: { percent: 60, states: [1] },
    next(cells) {
      const count = cells[NORTH] + cells[EAST] + cells[SOUTH] + cells[WEST];
      if (count >= 3) return 1;
      return count === 2 && cells[NORTH] !== cells[SOUTH] ? 0 : cells[MIDDLE];
    },
  },
  JVN_29,
  NOBILI_32,
  HUTTON_32,
];

/** As patterns from older versions of Golly spell them. */
const OLD_NAMES = new Map([
  ['jvn-29', JVN_29],
  ['jvn-32', NOBILI_32],
  ['modjvn-32', HUTTON_32],
]);

/** The built-in rule that has this name in Golly, if any. */
export function builtInDefinition(name: string): LookupDefinition | undefined {
  return (
    RULES.find((known) => known.name === name) ?? OLD_NAMES.get(name.toLowerCase()) ?? turmiteNamed(name)
  );
}
