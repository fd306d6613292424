// Rule files and Larger than Life, cell by cell from their definitions. A field is a Map from "x,y" to a state above 0.
import { lookupRule } from '../../source/rules/families/lookup';
import { parseRule } from '../../source/rules/rule-string';
import { evolveStates, joined, key, point } from './reference';

const { abs, floor, max, min } = Math;
const mod = (value, size) => ((value % size) + size) % size;
const span = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

/** As `joined`, which knows only worlds that end along both axes. */
function seenAt(edges, x, y) {
  if (edges.width + edges.height < Infinity) return joined(edges, x, y);
  const place = [
    [x, edges.width],
    [y, edges.height],
  ].map(([at, extent]) => (extent < Infinity ? mod(at, extent) : at));
  return edges.kind === 'strip' && key(...place) !== key(x, y) ? null : place;
}

const cornerOf = (extent) => (extent === Infinity ? 0 : -floor(extent / 2));

export function isInside({ width, height }, [x, y]) {
  const fits = (place, extent) =>
    extent === Infinity || mod(place - cornerOf(extent), extent) === place - cornerOf(extent);
  return fits(x, width) && fits(y, height);
}

/** The next generation. `next` is given a function from an offset, within `range`, to the state there. */
export function stepField(field, edges, range, next) {
  const cells = [...field.keys()].map(point);
  const [left, top] = [cornerOf(edges.width), cornerOf(edges.height)];
  const [xs, ys] = [edges.width, edges.height].map((extent, axis) => {
    if (extent < Infinity) return span(cornerOf(extent), cornerOf(extent) + extent - 1);
    const places = cells.length > 0 ? cells.map((cell) => cell[axis]) : [0];
    return span(min(...places) - range, max(...places) + range);
  });
  const seen = span(ys[0] - range, ys.at(-1) + range).map((y) =>
    span(xs[0] - range, xs.at(-1) + range).map((x) => {
      const source = seenAt(edges, x - left, y - top);
      return (source && field.get(key(source[0] + left, source[1] + top))) ?? 0;
    }),
  );
  const later = new Map();
  for (const [row, y] of ys.entries()) {
    for (const [column, x] of xs.entries()) {
      const state = next((dx, dy) => seen[row + range + dy][column + range + dx]);
      if (state) later.set(key(x, y), state);
    }
  }
  return later;
}

export const SHAPE_TESTS = {
  M: () => true,
  N: (x, y, r) => abs(x) + abs(y) <= r,
  C: (x, y, r) => x ** 2 + y ** 2 < (r + 0.5) ** 2,
  2: (x, y, r) => x ** 2 + y ** 2 <= r ** 2,
  '+': (x, y) => x * y === 0,
  X: (x, y) => x ** 2 === y ** 2,
  '*': (x, y) => x * y === 0 || x ** 2 === y ** 2,
  '#': (x, y) => x ** 2 === 1 || y ** 2 === 1,
  B: (x, y) => mod(x + y, 2) === 1,
  D: (x, y) => mod(x + y, 2) === 0,
  H: (x, y, r) => abs(x - y) <= r,
  A: (x, y) => x * y * (x - y) === 0,
  3: (x, y) => (x === y ? x > 0 : x * y === 0 && x + y < 0),
};

export function offsetsOf(shape, range) {
  const square = span(-range, range).flatMap((y) => span(-range, range).map((x) => [x, y]));
  return square.filter(([x, y]) => (x || y) && SHAPE_TESTS[shape](x, y, range));
}

/** Each offset with its weight. `weights` lists them row by row for the shapes W and @. */
function termsOf({ shape, range, weights }) {
  if (SHAPE_TESTS[shape]) return offsetsOf(shape, range).map(([x, y]) => [x, y, 1]);
  const square = span(-range, range).flatMap((y) => span(-range, range).map((x) => [x, y]));
  return square.map(([x, y], at) => [x, y, weights?.[at] ?? (range + 1 - abs(x)) * (range + 1 - abs(y))]);
}

/** What follows the N of a rule string. */
function shapeText({ shape, weights, stateWeights }) {
  const hex = (numbers, digits) =>
    numbers.map((number) => number.toString(16).padStart(digits, '0')).join('');
  if (shape === '@') {
    const bits = weights.toSpliced(weights.length >> 1, 1).join('');
    return `@${hex(
      bits.match(/..../g).map((four) => Number.parseInt(four, 2)),
      1,
    )}`;
  }
  if (shape !== 'W') return shape;
  const [digits, minus] = weights.every((weight) => abs(weight) < 8) ? [1, 8] : [2, 128];
  const written = weights.map((weight) => (weight < 0 ? minus - weight : weight));
  return `W${hex(written, digits)}${stateWeights ? `,${hex(stateWeights, 1)}` : ''}`;
}

/**
 * Larger than Life, for `stepField`. Births and survivals are lists of [least, most]. Under B0 a field holds the cells
 * that differ from the background, so they are flipped to their true states, stepped, and flipped back.
 */
export function byCounts(definition, generation = 0) {
  const { states, births, survivals, stateWeights = [0, 1] } = definition;
  const terms = termsOf(definition);
  const has = (intervals, count) => intervals.some(([least, most]) => count >= least && count <= most);
  const sumOf = (stateAt) =>
    terms.reduce((sum, [x, y, weight]) => sum + weight * (stateWeights[stateAt(x, y)] ?? 0), 0);
  const [fills, stays] = [births, survivals].map((intervals, state) =>
    has(
      intervals,
      sumOf(() => state),
    ),
  );
  const background = (at) => (fills && (stays || at % 2 === 1) ? 1 : 0);
  const [before, after] = [background(generation), background(generation + 1)];
  return (stateAt) => {
    const count = sumOf((x, y) => stateAt(x, y) ^ before);
    const state = stateAt(0, 0) ^ before;
    if (state === 0) return Number(has(births, count)) ^ after;
    return (state === 1 && has(survivals, count) ? 1 : (state + 1) % states) ^ after;
  };
}

/** For each rule that was made here, what `stepField` is given in each generation. */
const DEFINITIONS = new WeakMap();

/** A rule with no symmetry, which changes a cell in one neighbourhood out of `calm`, so that regions fall asleep. */
export function scrambledRule(states, neighbours, calm) {
  const nextOf = (stateAt) => {
    let hash = 0;
    for (let place = 0; place < 9; place++) {
      const isSeen = (neighbours | 16) & (256 >> place);
      if (isSeen) hash = (hash * 257 + stateAt((place % 3) - 1, Math.floor(place / 3) - 1)) % 1_000_003;
    }
    return hash % calm === 0 ? Math.floor(hash / calm) % states : stateAt(0, 0);
  };
  const next = (cells) => nextOf((x, y) => cells[3 * y + x + 4]);
  const rule = lookupRule({ name: 'Scrambled', states, neighbours, next });
  DEFINITIONS.set(rule, () => nextOf);
  return { nextOf, rule };
}

export function countingRule(definition) {
  const { range, states, births, survivals } = definition;
  const list = (intervals) => intervals.map((interval) => interval.join('-')).join();
  const rule = parseRule(
    `R${range},C${states},S${list(survivals)},B${list(births)},N${shapeText(definition)}`,
  );
  const nextAt = (generation) => byCounts(definition, generation);
  DEFINITIONS.set(rule, nextAt);
  return { rule, nextAt };
}

/** As `evolveStates`, for the rules that are made here too. */
export function evolveAny(states, generations, rule, edges, from = 0) {
  const nextAt = DEFINITIONS.get(rule);
  if (!nextAt) return evolveStates(states, generations, rule, edges, from);
  let field = states;
  for (let done = 0; done < generations; done++)
    field = stepField(field, edges, rule.range, nextAt(from + done));
  return field;
}

/** The field of a picture in which `.` is state 0 and `A` is 1, with rows split by white space. */
export function drawnField(text, left = 0, top = 0) {
  const rows = text.trim().split(/\s+/);
  const cells = rows.flatMap((row, y) =>
    [...row].map((mark, x) => [key(left + x, top + y), mark.charCodeAt(0) - 64]),
  );
  return new Map(cells.filter(([, state]) => state > 0));
}

/** A field as sorted text, which is quick to compare. */
export const listed = (field) =>
  [...field]
    .map(([cell, state]) => `${cell}=${state}`)
    .sort()
    .join(' ');
