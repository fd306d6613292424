// Generations. State 1 is alive. A cell that does not survive goes through the higher states to 0, and cannot be
// born meanwhile.
import { LifeError } from '../../base/errors';
import type { Gates, Signal } from '../gates';
import { neighboursThatMatter, offsetsOf } from '../neighbourhood';
import { notationOf, parseOutcomes } from '../notations/birth-survival';
import { MAX_STATES, type Rule } from '../rule';
import type { GateTransition } from '../transition';
import { dyingLegend, type Family, listedSoup, type NamedRule, PLAIN_SOUP } from './family';
import { twoStateRule } from './two-state';
import { describeDying, describeOutcomes } from './words';

const NAMED: readonly NamedRule[] = [
  ['brians-brain', '/2/3', 'Cells fire, rest and are ready again; ships everywhere', { percent: 20 }],
  ['star-wars', '345/2/4', 'Ships stream between fixed fortresses', { percent: 50 }],
  ['banners', '2367/3457/5', 'Flurries that settle, and ships that ripple like flags', { percent: 27 }],
  ['belzhab', '23/23/8', 'Waves like those of the Belousov-Zhabotinsky reaction', { percent: 3 }],
  ['bloomerang', '234/34678/24', 'Soft, curling blooms', { patchSide: 20 }],
  ['bombers', '345/24/25', 'Ships with long tails', { percent: 6 }],
  ['burst', '0235678/3468/9', 'Bursts that leave a field of embers', { percent: 20 }],
  ['caterpillars', '124567/378/4', 'Crawling, segmented ships', { percent: 42 }],
  ['faders', '2/2/25', 'Fronts with long, fading wakes', { percent: 10 }],
  ['fireworks', '2/13/21', 'Expanding rings of sparks', { percent: 3 }],
  ['frogs', '12/34/3', 'Small, hopping ships'],
  ['lava', '12345/45678/8', 'Flows that crust over', { percent: 15 }],
  ['prairie-on-fire', '345/34/6', 'Fronts of flame that burn back and forth', { percent: 20 }],
  ['spirals', '2/234/5', 'Waves that curl into spirals', { percent: 3 }],
  ['sticks', '3456/2/6', 'Straight sticks that sparks run along', { percent: 10 }],
  ['swirl', '23/34/8', 'Small swirls that turn and drift', { percent: 20 }],
  ['transers', '345/26/5', 'Ships and puffers that build as they go'],
  ['worms', '3467/25/6', 'Ships that leave winding trails', { percent: 6 }],
  ['xtasy', '1456/2356/16', 'Diamonds within diamonds', { patchSide: 12 }],
];

export const GENERATIONS: Family = { id: 'generations', title: 'Generations', named: NAMED, parse };

const SPELLINGS = [
  /^(?<base>map(?:[^=]{6}|[^=]{22}|[^=]{86})(?:==)?)\/(?<states>\d+)$/i,
  // 345/2/4, B2/S345/4 and B2/S/C3
  /^(?!map)(?<base>[^/_]*[/_][^/_vh]*)[/_][cg]?(?<states>\d+)(?<suffix>[vh]?)$/i,
  /^g(?<states>\d+)\/?(?<base>b.*s.*)$/i,
  /^(?<base>b.*s[^/_]*)g(?<states>\d+)(?<suffix>[vh]?)$/i,
];

/** With two states it is the plain rule. */
function parse(text: string): Rule | null {
  const compact = text.replace(/\s/g, '');
  const parts = SPELLINGS.map((spelling) => spelling.exec(compact)?.groups).find(Boolean);
  const outcomes = parts && parseOutcomes(parts.base + (parts.suffix ?? ''), text)?.outcomes;
  if (!outcomes) return null;

  const states = Number(parts.states);
  if (states < 2 || states > MAX_STATES) {
    throw new LifeError(`The rule "${text}" must have from 2 to ${MAX_STATES} states.`);
  }
  if (states === 2) return twoStateRule(outcomes);
  if (outcomes[0]) throw new LifeError(`The rule "${text}" has B0, which does not go with Generations.`);
  return generationsRule(outcomes, states);
}

function generationsRule(outcomes: Uint8Array, states: number): Rule {
  const plain = notationOf(outcomes);
  const [, birth, survival, suffix] = /^B(.*)\/S(.*?)([VH]?)$/.exec(plain) ?? [];
  const name = birth === undefined ? `${plain}/${states}` : `${survival}/${birth}/${states}${suffix}`;
  return {
    family: GENERATIONS.id,
    name,
    states,
    range: 1,
    legend: dyingLegend(states),
    transition: transitionOf(states),
    outcomes,
    describe: () => describeOutcomes(outcomes) + describeDying(states),
    soupStyle: () => listedSoup(NAMED, name) ?? PLAIN_SOUP,
    neighbours: () => offsetsOf(neighboursThatMatter(outcomes)),
    macrocellLeaves: 'numbered',
  };
}

function transitionOf(states: number): GateTransition {
  const isDying = (gates: Gates, [, ...higher]: readonly Signal[]) => higher.reduce(gates.or, gates.zero());
  return {
    kind: 'gates',
    traits: (gates, bits) => [gates.andNot(bits[0], isDying(gates, bits))],
    next(gates, bits, lives) {
      const dying = isDying(gates, bits);
      const isOne = gates.andNot(lives, dying);
      // No state is above the last, so no other has all of its bits.
      const isLast = bits.filter((_, bit) => ((states - 1) >> bit) & 1).reduce(gates.and);
      const ages = gates.andNot(gates.andNot(gates.or(bits[0], dying), isOne), isLast);
      const plusOne = bits.map((digit, bit) =>
        bit === 0 ? gates.not(digit) : gates.xor(digit, bits.slice(0, bit).reduce(gates.and)),
      );
      const [lowest, ...higher] = plusOne.map((digit) => gates.and(digit, ages));
      return [gates.or(lowest, isOne), ...higher];
    },
  };
}
