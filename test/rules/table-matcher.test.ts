// The matcher against a table that is multiplied out: by line, then by the bound values, then by symmetry.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseRuleFile } from '../../source/rules/files/rule-file';

const STATES = 6;
const VARIABLES = { a: [3, 1, 2], b: [0, 2], c: [5, 4, 3, 2, 1, 0], d: [5, 4, 3, 2, 1, 0] };
/** The centre, north, east, south and west among 3x3 cells. */
const PLACES = [4, 1, 5, 7, 3];

const TURNS = ['1234', '2341', '3412', '4123'];
const arrangements = (rest) =>
  rest ? [...rest].flatMap((one) => arrangements(rest.replace(one, '')).map((tail) => one + tail)) : [''];
const ORDERS = {
  none: ['1234'],
  rotate4: TURNS,
  reflect_horizontal: ['1234', '1432'],
  rotate4reflect: [...TURNS, '4321', '3214', '2143', '1432'],
  permute: arrangements('1234'),
};

/** A line for each choice of the bound variables. The name that sorts first changes fastest. */
function bindingsOf(line) {
  const bound = Object.keys(VARIABLES).filter((name) => line.indexOf(name) !== line.lastIndexOf(name));
  return bound.reduceRight(
    (lines, name) =>
      lines.flatMap((some) => VARIABLES[name].map((value) => some.map((at) => (at === name ? value : at)))),
    [line],
  );
}

function plainNext(lines, orders, states) {
  const takes = (entry, state) => (VARIABLES[entry] ?? [entry]).includes(state);
  const matches = (line) =>
    orders.some((order) => [0, ...order].every((input, entry) => takes(line[entry], states[input])));
  return lines.find(matches)?.at(-1) ?? states[0];
}

const anyState = fc.nat(STATES - 1);
const anyEntry = fc.oneof(anyState, fc.constantFrom(...Object.keys(VARIABLES)));
const anyLine = (anyCentre) =>
  fc
    .tuple(anyCentre, anyEntry, anyEntry, anyEntry, anyEntry)
    .chain((inputs) => fc.oneof(anyState, fc.constantFrom(...inputs)).map((result) => [...inputs, result]));
const anyLines = fc.oneof(
  ...[anyEntry, fc.constant('c')].map((centre) => fc.array(anyLine(centre), { maxLength: 150, size: 'max' })),
);
const anyNeighbourhood = fc.tuple(anyState, anyState, anyState, anyState, anyState);

test.each(Object.keys(ORDERS))('a long table under %s gives its first match', (symmetries) => {
  const agrees = (given, neighbourhoods) => {
    const lines = [[0, 0, 0, 0, 0, 0], ...given];
    const variables = Object.entries(VARIABLES).map(([name, values]) => `var ${name}={${values}}`);
    const settings = [`n_states:${STATES}`, 'neighborhood:vonNeumann', `symmetries:${symmetries}`];
    const text = ['@RULE Test', '@TABLE', ...settings, ...variables, ...lines].join('\n');
    const { next } = parseRuleFile(text, 'Test.rule').transition;
    const multipliedOut = lines.flatMap(bindingsOf);
    for (const states of neighbourhoods) {
      const cells = Uint8Array.from({ length: 9 }, (_, place) => states[PLACES.indexOf(place)] ?? 0);
      expect(next(cells)).toBe(plainNext(multipliedOut, ORDERS[symmetries], states));
    }
  };
  fc.assert(fc.property(anyLines, fc.array(anyNeighbourhood, { minLength: 40 }), agrees), { numRuns: 15 });
});
