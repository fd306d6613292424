import { bitCount } from '../../base/integers';
import { CENTRE, E, MOORE, N, NE, NW, S, SE, SW, W } from '../neighbourhood';

/** The neighbours clockwise from north, which is the bit order of the masks below. */
const COMPASS = [N, NE, E, SE, S, SW, W, NW];

/** Hensel's letters for each neighbour count, with one arrangement of each; the rest are its turns and flips. */
const ARRANGEMENTS: readonly Record<string, number>[] = [
  {},
  { c: 2, e: 1 },
  { a: 3, c: 10, e: 5, i: 17, k: 9, n: 34 },
  { a: 7, c: 42, e: 21, i: 14, j: 13, k: 37, n: 11, q: 35, r: 19, y: 41 },
  { a: 15, c: 170, e: 85, i: 27, j: 53, k: 45, n: 46, q: 39, r: 23, t: 57, w: 54, y: 43, z: 51 },
  { a: 62, c: 87, e: 171, i: 31, j: 47, k: 107, n: 61, q: 55, r: 59, y: 91 },
  { a: 63, c: 95, e: 175, i: 187, k: 111, n: 119 },
  { c: 127, e: 191 },
  {},
];

let letters: Map<number, string> | undefined;

function letterEveryArrangement(): Map<number, string> {
  const found = new Map<number, string>();
  for (const [letter, mask] of ARRANGEMENTS.flatMap((row) => Object.entries(row))) {
    for (const direction of [1, -1]) {
      for (let turn = 0; turn < 8; turn += 2) {
        const isSet = (point: number) => (mask >> ((direction * point + turn) & 7)) & 1;
        const neighbours = COMPASS.reduce((cells, cell, point) => cells | (isSet(point) ? cell : 0), 0);
        found.set(neighbours, letter);
      }
    }
  }
  return found;
}

/** The letters that a neighbour count has, in alphabetical order. */
export function lettersFor(count: number): string[] {
  return Object.keys(ARRANGEMENTS[count]);
}

/** The letter of a neighbourhood. None or all of the neighbours can lie only one way, and have no letter. */
export function letterOf(neighbourhood: number): string {
  letters ??= letterEveryArrangement();
  return letters.get(neighbourhood & MOORE) ?? '';
}

/** Such as "B3a" or "S8". It is the same for just those neighbourhoods that are turns or flips of one another. */
export function arrangementOf(cells: number): string {
  return `${cells & CENTRE ? 'S' : 'B'}${bitCount(cells & MOORE)}${letterOf(cells)}`;
}

/** A rule in Hensel's notation, or null if turning or flipping a neighbourhood can change its outcome. */
export function henselName(outcomes: Uint8Array): string | null {
  const byLetter = new Map<string, number>();
  for (const [cells, outcome] of outcomes.entries()) {
    const key = arrangementOf(cells);
    if (byLetter.get(key) === 1 - outcome) return null;
    byLetter.set(key, outcome);
  }

  const term = (half: string, count: number) => {
    const all = count % 8 === 0 ? [''] : lettersFor(count);
    const chosen = all.filter((letter) => byLetter.get(`${half}${count}${letter}`));
    const omitted = all.filter((letter) => !chosen.includes(letter));
    if (chosen.length === 0) return '';
    if (omitted.length === 0) return count;
    return count + (chosen.length <= omitted.length + 1 ? chosen.join('') : `-${omitted.join('')}`);
  };
  return ['B', 'S']
    .map((half) => half + ARRANGEMENTS.map((_, count) => term(half, count)).join(''))
    .join('/');
}
