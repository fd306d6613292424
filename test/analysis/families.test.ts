import { describe, expect, test } from 'vitest';
import { identifyJson, identifyText } from '../../source/commands/output/identify-report';
import { movedOnTorus } from './brute-force';
import {
  countsOf,
  expectUnsettled,
  investigate,
  named,
  pursued,
  snapshotOfRle,
  together,
} from './investigate';

const of = (rle, rule, generation = 0n) => pursued(snapshotOfRle(rle, rule, generation));

describe('with more states', () => {
  test('dying cells count, until they are gone', () => {
    expect(of('A!', '/2/9').verdict).toEqual({ kind: 'extinct', since: 8n, population: 0n });
  });

  test.each(['', ':T20,20', ':T20,0', ':P20,0'])(
    'a ship of Generations on "%s" is a spaceship with no census',
    (grid) => {
      const investigation = of('2A$2B!', `/2/3${grid}`);
      expect(identifyJson(investigation, 0n)).toEqual({
        ...{ kind: 'spaceship', since: '0', population: '4', period: 1, dx: 0, dy: -1, census: null },
        stats: { minPopulation: '4', maxPopulation: '4', heat: 6, mod: 1 },
      });
      expect(identifyText(investigation, 0n)).not.toMatch(/census/i);
    },
  );

  test('states are compared, and not only which cells are occupied', () => {
    const { verdict, stats } = of('.BA$C2.C$.2C!', 'WireWorld');
    expect(verdict).toMatchObject({ kind: 'oscillator', period: 6, since: 0n });
    expect(stats).toMatchObject({ heat: 3, volatility: 1, mod: 3 });
  });

  test('on a torus too', () => {
    const { verdict } = pursued({
      ...snapshotOfRle('BA3C!', 'WireWorld:T5,3'),
      board: snapshotOfRle('BA3C!', 'WireWorld').board.movedTo(-2n, 0n),
    });
    expect(verdict).toMatchObject({ kind: 'spaceship', period: 1, dx: 1, dy: 0 });
  });
});

describe('under History', () => {
  test('the trail and the marks are left out', () => {
    const investigation = of('.2E$2C$.A3.D!', 'LifeHistory');
    expect(investigation.verdict).toEqual({ kind: 'settled', since: 1103n, population: 116n });
    expect(countsOf(investigation, 'name')).toMatchObject({ glider: 6, block: 8 });
  });

  test('a wall kills what is beside it', () => {
    expect(of('2A$2AF!', 'LifeHistory').verdict.population).toBeLessThan(4n);
    expect(of('3A5.F!', 'LifeHistory').verdict).toEqual({
      kind: 'oscillator',
      since: 0n,
      population: 3n,
      period: 2,
    });
  });

  test('a glider that is heading for a wall is not a spaceship', () => {
    const { verdict } = of('.A$2.A$3A98$80.40F!', 'LifeHistory');
    expect(verdict.kind).not.toBe('spaceship');
    expect(verdict.since).toBeGreaterThan(380n);
  });
});

describe('with B0', () => {
  test('a period is even, though the cells may look the same sooner', () => {
    expect(of('o!', 'B0/S').verdict).toMatchObject({ kind: 'oscillator', since: 0n, period: 2 });
  });

  test('the future depends on the generation', () => {
    expect(of('3o!', 'B03/S23', 1n).verdict).toEqual({ kind: 'extinct', since: 2n, population: 0n });
  });

  test('and S8, Life turned inside out has a census', () => {
    expect(countsOf(of('3o!', 'B0123478/S01234678'), 'name')).toEqual({ blinker: 1 });
  });
});

describe('with one open axis', () => {
  test.each(['T0,20', 'T20,0'])('a glider winds round :%s', (grid) => {
    const across = movedOnTorus(named('glider'), ...(grid === 'T0,20' ? [0, 9] : [9, 0]), {
      width: 20,
      height: 20,
    });
    const investigation = investigate(across, `B3/S23:${grid}`, 0n);
    expect(investigation.verdict).toMatchObject({ kind: 'spaceship', period: 4, dx: 1, dy: 1 });
    expect(countsOf(investigation, 'name')).toEqual({ glider: 1 });
  });

  test('a ship flies along a strip, but crashes across it', () => {
    const ship = named('lightweight spaceship');
    const along = investigate(ship, 'B3/S23:P0,30', 0n);
    expect(along.verdict).toMatchObject({ kind: 'spaceship', dx: -2, dy: 0 });
    expect(countsOf(along, 'name')).toEqual({ 'lightweight spaceship': 1 });
    expect(investigate(ship, 'B3/S23:P200,0').verdict.since).toBeGreaterThan(190n);
  });

  test('a ship that leaves a block has no verdict', () => {
    expectUnsettled(together(named('lightweight spaceship'), named('block', 20, 0)), 0n, 'B3/S23:T0,30');
  });
});
