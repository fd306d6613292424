import { expect, test } from 'vitest';
import { finish } from '../../source/base/task';
import { sow } from '../../source/cells/soup';
import { readApgcode } from '../../source/formats/apgcode';
import { CENTRE, E, N, NE, S, SW, tabulate, W } from '../../source/rules/neighbourhood';
import { mapName } from '../../source/rules/notations/map';
import { parseRule } from '../../source/rules/rule-string';
import { boxOfSet, evolve, key, moved, picture, point, toSet } from '../support/reference';
import { countsOf, investigate } from './investigate';

const mapped = (cells, map) => new Set([...cells].map((cell) => key(...map(...point(cell)))));
const sixth = (cells) => mapped(cells, (x, y) => [x - y, x]);
const soupOf = (seed) => toSet(finish(sow({ width: 40, height: 40, percent: 30, seed })));
const censusOf = (cells, rule) => countsOf(investigate(cells, rule, 2000n));

function formOf(cells) {
  const { x, y } = boxOfSet(cells);
  return [...moved(cells, -Number(x), -Number(y))].sort().join(' ');
}

function twelveOf(cells) {
  const turns = [cells];
  while (turns.length < 6) turns.push(sixth(turns.at(-1)));
  return turns.flatMap((turned) => [turned, mapped(turned, (x, y) => [y, x])]);
}

test.each(['B2/S34H', 'B2/S3H', 'B/S123H'])(
  'under %s a soup has one census in all twelve orientations',
  (rule) => {
    const [first, ...others] = twelveOf(soupOf(1)).map((cells) => censusOf(cells, rule));
    expect(Object.keys(first).length).toBeGreaterThan(1);
    expect(others).toEqual(Array(11).fill(first));
  },
);

test('cells that meet at a corner which the hexagon lacks are two objects', () => {
  expect(censusOf(picture('.x x.'), 'B/S01H')).toEqual({ xs1_1: 2 });
  expect(censusOf(picture('x. .x'), 'B/S01H')).toEqual({ xs2_3: 1 });
});

test('a hexagonal grid may lean the other way', () => {
  const countOf = (cells) => [N, NE, E, S, SW, W].filter((bit) => cells & bit).length;
  const table = tabulate((cells) => (cells & CENTRE ? [3, 4] : [2]).includes(countOf(cells)));
  const mirrored = mapped(soupOf(2), (x, y) => [-x, y]);
  const countsOnly = (census) => Object.values(census).sort((a, b) => a - b);
  expect(countsOnly(censusOf(mirrored, mapName(table)))).toEqual(countsOnly(censusOf(soupOf(2), 'B2/S34H')));
});

test.each(['xp2_3', 'xp2_142', 'xp3_356', 'xp4_29', 'xp4_14g', 'xp4_md', 'xp12_387'])(
  'the mod of %s counts the turns of the hexagon, however it lies',
  (apgcode) => {
    const images = twelveOf(toSet(readApgcode(apgcode).board.occupied));
    const forms = new Set(images.map(formOf));
    let mod = 1;
    while (!forms.has(formOf(evolve(images[0], mod, parseRule('B2/S34H'))))) mod++;
    expect(images.map((cells) => investigate(cells, 'B2/S34H').stats.mod)).toEqual(Array(12).fill(mod));
  },
);
