// A rule file's @TREE: a decision tree that asks for the state of one cell at each level.
import { quoted } from '../../base/text';
import { CENTRE, E, MOORE, N, NE, NW, placeOf, S, SE, SW, VON_NEUMANN, W } from '../neighbourhood';
import { MAX_STATES } from '../rule';
import { type Lookup, type Section, withoutComments } from './section';

/** From the root down. A tree of four neighbours asks for the last five. */
const ORDER = [NW, NE, SW, SE, N, W, E, S, CENTRE].map(placeOf);

export function parseTree(section: Section): Lookup {
  const { refuse, heading } = section;
  const lines = withoutComments(section);
  const setting = (key: string, isValid: (value: number) => boolean, wanted: string) => {
    const line = lines.find(({ text }) => text.startsWith(key));
    if (!line) throw refuse(heading, `the tree has no ${key}`);
    const value = Number(/=\s*(\d+)$/.exec(line.text)?.[1]);
    if (!isValid(value)) throw refuse(line, `${key} must be ${wanted}`);
    return value;
  };
  const nodes = lines.filter(({ text }) => !/^num_(states|neighbors|nodes)/.test(text));
  const states = setting(
    'num_states',
    (count) => count >= 2 && count <= MAX_STATES,
    `from 2 to ${MAX_STATES}`,
  );
  const neighbours = setting('num_neighbors', (count) => count === 4 || count === 8, '4 or 8');
  setting('num_nodes', (count) => count === nodes.length, `the number of nodes, which is ${nodes.length}`);

  const levels: number[] = [];
  const branches: number[] = [];
  for (const line of nodes) {
    const [level, ...values] = line.text.split(/\s+/).map(Number);
    if (!/^[\d\s]+$/.test(line.text) || values.length !== states) {
      throw refuse(line, `a node is a level and ${states} numbers, and not ${quoted(line.text)}`);
    }
    const stray = values.find((value) => (level === 1 ? value >= states : levels[value] !== level - 1));
    if (stray !== undefined) {
      throw refuse(line, `${stray} is not ${level === 1 ? 'a state' : 'an earlier node one level down'}`);
    }
    levels.push(level);
    branches.push(...values);
  }
  const order = ORDER.slice(-neighbours - 1);
  if (levels.at(-1) !== order.length) {
    throw refuse(nodes.at(-1) ?? heading, `the last node must be the root, at level ${order.length}`);
  }
  const root = levels.length - 1;
  return {
    states,
    neighbours: neighbours === 8 ? MOORE : VON_NEUMANN,
    keepsEmptyCells: levels.every((level, node) => level > 1 || branches[node * states] === 0),
    next: (cells) => order.reduce((node, place) => branches[node * states + cells[place]], root),
  };
}
