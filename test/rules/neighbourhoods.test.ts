// Notations that say where neighbours lie, against drawings of those neighbours.
import { describe, expect, test } from 'vitest';
import { parseRule } from '../../source/rules/rule-string';

/** One arrangement of each of Hensel's classes, as Golly runs them. */
const HENSEL = `
  1c   1e   2a   2c   2e   2i   2k   2n
  ..x  .x.  .xx  ..x  .x.  .x.  .x.  ..x
  ...  ...  ...  ...  ..x  ...  ...  ...
  ...  ...  ...  ..x  ...  .x.  ..x  x..

  3a   3c   3e   3i   3j   3k   3n   3q   3r   3y
  .xx  ..x  .x.  ..x  .x.  .x.  .xx  .xx  .xx  .x.
  ..x  ...  ..x  ..x  ..x  ..x  ...  ...  ...  ...
  ...  x.x  .x.  ..x  ..x  x..  ..x  x..  .x.  x.x

  4a   4c   4e   4i   4j   4k   4n   4q   4r   4t   4w   4y   4z
  .xx  x.x  .x.  .xx  .x.  .x.  ..x  .xx  .xx  .x.  ..x  .xx  .xx
  ..x  ...  x.x  ...  ..x  ..x  ..x  ..x  ..x  ...  ..x  ...  ...
  ..x  x.x  .x.  .xx  xx.  x.x  x.x  x..  .x.  xxx  xx.  x.x  xx.

  5a   5c   5e   5i   5j   5k   5n   5q   5r   5y
  ..x  .xx  xxx  .xx  .xx  .xx  .x.  .xx  .xx  .xx
  ..x  x.x  ...  ..x  ..x  x..  ..x  ..x  ...  x..
  xxx  .x.  x.x  .xx  x.x  x.x  xxx  xx.  xxx  .xx

  6a   6c   6e   6i   6k   6n   7c   7e
  .xx  .xx  xxx  xxx  .xx  .xx  .xx  xxx
  ..x  x.x  ..x  ...  x.x  x.x  x.x  ..x
  xxx  .xx  x.x  xxx  x.x  xx.  xxx  xxx
`;

const CLASSES = HENSEL.trim()
  .split('\n\n')
  .flatMap((band) => {
    const [names, ...rows] = band.split('\n').map((line) => line.trim().split(/ +/));
    return names.map((name, at) => [name, rows.map((row) => row[at]).join('')]);
  });

/** The nine cells of each neighbourhood in which the centre is alive next, as in "x...x...." */
function livingUnder(text) {
  const drawn = (cells) => cells.toString(2).padStart(9, '0').replaceAll('0', '.').replaceAll('1', 'x');
  return [...parseRule(text).outcomes].flatMap((lives, cells) => (lives ? drawn(cells) : []));
}

function turnsAndFlips(cells) {
  const rearranged = (order) => (from) => [...order].map((place) => from[place]).join('');
  const [turned, flipped] = [rearranged('630741852'), rearranged('210543876')];
  const turns = [cells, turned(cells), turned(turned(cells)), turned(turned(turned(cells)))];
  return [...new Set([...turns, ...turns.map(flipped)])].sort();
}

describe('Hensel letters', () => {
  test('the drawings cover every neighbourhood but the empty and the full one', () => {
    expect(new Set(CLASSES.flatMap(([, cells]) => turnsAndFlips(cells))).size).toBe(254);
  });

  test.each(CLASSES)('%s is %s and its turns and flips', (name, cells) => {
    expect(livingUnder(`B${name}/S`)).toEqual(turnsAndFlips(cells));
    expect(livingUnder(`B/S${name}`)).toEqual(turnsAndFlips(`${cells.slice(0, 4)}x${cells.slice(5)}`));
    expect(parseRule(`B${name}/S`).name).toBe(`B${name}/S`);
  });
});

describe('MAP', () => {
  /** The MAP of so many cells that has just the bit for this index set. */
  function mapWithBit(cells, index) {
    const bytes = Buffer.alloc(2 ** cells / 8);
    bytes[Math.floor(index / 8)] = 128 >> (index % 8);
    return `MAP${bytes.toString('base64')}`;
  }

  // Each drawing gives the weight of each cell in a bit's index. A cell with none is ignored.
  test.each([
    ['86 digits', '', '256 128 64 / 32 16 8 / 4 2 1'],
    ['6 digits', '', '0 16 0 / 8 4 2 / 0 1 0'],
    ['6 digits, in Generations', '/3', '0 16 0 / 8 4 2 / 0 1 0'],
    ['22 digits', '', '2 1 0 / 16 8 4 / 0 64 32'],
    ['22 digits, in Generations', '/3', '64 32 0 / 16 8 4 / 0 2 1'],
    ['22 digits, in History', 'History', '64 32 0 / 16 8 4 / 0 2 1'],
  ])('of %s', (_, ending, drawing) => {
    const weights = drawing.match(/\d+/g).map(Number);
    const indexes = weights.filter(Boolean);
    for (const index of indexes) {
      const text = mapWithBit(indexes.length, index) + ending;
      const indexOf = (cells) =>
        weights.reduce((sum, weight, place) => sum + (cells[place] === 'x' ? weight : 0), 0);
      expect(livingUnder(text).map(indexOf)).toEqual(Array(2 ** (9 - indexes.length)).fill(index));
      expect(parseRule(parseRule(text).name).outcomes).toEqual(parseRule(text).outcomes);
    }
  });
});
