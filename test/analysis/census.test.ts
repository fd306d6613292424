import { describe, expect, test } from 'vitest';
import { describeCensus } from '../../source/analysis/census';
import { finish } from '../../source/base/task';
import { sow } from '../../source/cells/soup';
import { readApgcode } from '../../source/formats/apgcode';
import { parseRuleString } from '../../source/rules/rule-string';
import { evolve, key, picture, point, toSet } from '../support/reference';
import { movedOnTorus } from './brute-force';
import { countsOf, investigate, named, together } from './investigate';

const namesIn = (...situation) => countsOf(investigate(...situation), 'name');

describe('objects', () => {
  test('two blocks side by side are two', () => {
    expect(namesIn(picture('xx.xx xx.xx'))).toEqual({ block: 2 });
  });

  test('a traffic light is four blinkers', () => {
    expect(namesIn(picture('xxx .x.'))).toEqual({ blinker: 4 });
  });

  test('islands that touch in only one phase are one', () => {
    expect(namesIn(picture('xx.. x... ...x ..xx'))).toEqual({ beacon: 1 });
  });

  test('an island that needs another is one with it', () => {
    expect(countsOf(investigate(picture('xx.. xx.. .... xxxx x..x')))).toEqual({ xs10_32qr: 1 });
  });

  test('an object of two islands stays apart from a neighbour that it does not need', () => {
    const cells = together(named('aircraft carrier'), named('block', 2, 4));
    expect(namesIn(cells)).toEqual({ 'aircraft carrier': 1, block: 1 });
  });

  test('islands that prevent a birth together are divided into sets that each stand alone', () => {
    const lock = picture('.xx.xx. .xx.xx. ....... x.xxx.x xx.x.xx');
    expect(countsOf(investigate(lock))).toEqual({ xs14_3123qp3: 1, xs4_33: 1 });
  });

  test.each(['B2/S34H', 'B2/S3H'])(
    'under %s, a code spells the object and not a mirror image',
    (ruleString) => {
      const { rule } = parseRuleString(ruleString);
      const soups = [1, 2, 3].map((seed) => toSet(finish(sow({ width: 40, height: 40, percent: 30, seed }))));
      const codes = new Set(
        soups
          .flatMap((soup) => investigate(soup, ruleString, 500n).census ?? [])
          .map(({ apgcode }) => apgcode),
      );
      expect(codes.size).toBeGreaterThan(2);
      for (const code of codes) {
        const cells = toSet(readApgcode(code).board.occupied);
        const period = code.startsWith('xp') ? Number.parseInt(code.slice(2), 10) : 1;
        expect(evolve(cells, period, rule), code).toEqual(cells);
      }
    },
  );

  test('each entry has an example to draw', () => {
    const [{ cells }] = investigate(named('boat', 70, -9)).census;
    expect(toSet(cells)).toEqual(named('boat'));
  });
});

describe('across edges', () => {
  test.each(['T20,20', 'T20+7,20', 'T20,20-4'])(
    'an object that straddles the edges of :%s is whole',
    (grid) => {
      const [, axis, shift] = grid.includes('+') ? [0, 'x', 7] : grid.includes('-') ? [0, 'y', -4] : [];
      for (const name of ['beehive', 'glider', 'aircraft carrier']) {
        const cells = movedOnTorus(named(name), 8, 8, { width: 20, height: 20, axis, shift });
        expect(namesIn(cells, `B3/S23:${grid}`)).toEqual({ [name]: 1 });
      }
    },
  );

  test('an object wider than half the torus is whole', () => {
    const cells = movedOnTorus(named('pulsar'), 3, 5, { width: 20, height: 20 });
    expect(namesIn(cells, 'B3/S23:T20,20')).toEqual({ pulsar: 1 });
  });

  test.each([
    ['K20*,20', (x, y) => [-1 - x, y - 20]],
    ['C20,20', (x, y) => [-1 - x, y - 20]],
    ['S20', (x, y) => [19 - y, x]],
  ])('a loaf across the bottom of :%s is a loaf', (grid, beyond) => {
    const places = [...named('loaf', 2, 8)].map(point).map(([x, y]) => (y < 10 ? [x, y] : beyond(x, y)));
    expect(namesIn(new Set(places.map(([x, y]) => key(x, y))), `B3/S23:${grid}`)).toEqual({ loaf: 1 });
  });

  test('gliders that follow each other round a torus are counted one by one', () => {
    const cells = together(named('glider', -10, -10), named('glider'), named('block', 5, -5));
    expect(investigate(cells, 'B3/S23:T20,20').verdict.period).toBe(40);
    expect(namesIn(cells, 'B3/S23:T20,20')).toEqual({ glider: 2, block: 1 });
  });

  test('a ring round a torus is not the blinker that it looks like', () => {
    const { census } = investigate(picture('xxx', -1, -1), 'B3/S23:T3,2');
    expect(census).toMatchObject([{ apgcode: 'xs3_7', name: null, count: 1 }]);
  });
});

describe('names', () => {
  test('hold under another rule if the object behaves the same', () => {
    expect(namesIn(named('glider'), 'B36/S23')).toEqual({ glider: 1 });
  });

  test('are withheld if it only shares its code', () => {
    // Here the clock's one phase alternates with another that Life's clock does not have.
    expect(investigate(named('clock'), 'B34/S').census).toMatchObject([{ apgcode: 'xp2_2a54', name: null }]);
  });

  test('are put in the plural', () => {
    const names = ['block', 'loaf', 'Canada goose', 'half-bakery', 'tub with tail', 'unix', null];
    const entries = names.map((name) => ({ name, apgcode: 'xs7_3lo', count: 2 }));
    expect(describeCensus([{ name: 'blinker', count: 1200 }, ...entries, { name: 'boat', count: 1 }])).toBe(
      '1,200 blinkers, 2 blocks, 2 loaves, 2 Canada geese, 2 half-bakeries, 2 tubs with tail, 2 unixes, ' +
        '2 xs7_3lo, 1 boat',
    );
  });
});

test('a long apgcode is given whole', () => {
  const apgcode = `xp13_${'co9nas0san9oc'.repeat(9)}`;
  expect(describeCensus([{ apgcode, name: null, count: 1 }])).toBe(`1 ${apgcode}`);
});
