// A worksheet: generations side by side on one page, each on a ruled grid of the same cells.
import { LifeError } from '../base/errors';
import { type Size, union } from '../base/geometry';
import { min } from '../base/integers';
import { MAX_GENERATION } from '../base/limits';
import { dimensions, withCommas } from '../base/numerals';
import type { Task } from '../base/task';
import { advanceTo, type Snapshot, type World } from '../engine/world';
import type { Rule } from '../rules/rule';
import { ruleString } from '../rules/rule-string';
import { stateName } from '../rules/states';
import { checkCount, generationIn } from '../timeline/series';
import { BLACK, hexOf, mix, WHITE } from '../view/color';
import { regionOfBox, statesIn } from '../view/dots';
import { counterFor } from './counts';
import { cellParts, numberParts } from './encoders/svg';
import {
  headingOf,
  INK,
  lineOf,
  PAPER,
  rectangle,
  rounded,
  SVG_END,
  shapeOf,
  svgStart,
  textOf,
} from './encoders/svg-markup';
import { FileParts } from './file-parts';
import { drawnBounds, shownBox } from './framing';
import { MAX_SHEET_GENERATIONS, type Picture, type PictureRequest } from './picture';

/** Lengths are in an SVG's pixels, of which 96 make an inch. */
const MM = 96 / 25.4;
/** 180 by 250 mm, which leaves margins of over 14 mm on A4 and on US Letter. */
const PAGE = { width: 680, height: 945 };
/** Where the grids go: under the heading, and above the key if there is one. */
const [TOP, EDGE, KEY_HEIGHT] = [44, 2, 60];
const [KEY_COLUMNS, KEY_ROWS] = [4, 3];

/** Sides of a cell. A row has as many grids as leave its cells as large as squared paper's. */
const CELL = { largest: 10 * MM, squaredPaper: 5 * MM, toWriteIn: 2 * MM, toSee: 0.7 * MM, least: 0.2 * MM };
const FONT_SIZE = 13;
/** A character's width and a caption's height, as shares of the font's size. */
const [CHARACTER_WIDTH, CAPTION_HEIGHT] = [0.6, 1.5];
const MIN_FONT_SIZE = 6;

const DEFAULT_GENERATIONS = 5n;
/** Print tells this many states apart by their greys. With more, cells have their state's number too. */
const MAX_PLAIN_STATES = 4;
/** Shares of the way from black to white, for the states from 2 up. */
const [FIRST_GREY, LAST_GREY] = [0.55, 0.8];
const RULING = '#666666';

interface Layout {
  readonly columns: number;
  /** The side of a cell. */
  readonly cell: number;
  readonly fontSize: number;
  /** From one grid to the next. */
  readonly pitch: Size;
}

export function* writeSheet(world: World, request: PictureRequest): Task<Picture> {
  const { step, credits, hasCounts, sheet, memoryBytes } = request;
  const { rule, edges, generation: first } = world;
  const { to: last = min(first + (DEFAULT_GENERATIONS - 1n) * step, MAX_GENERATION) } = request;
  const series = { first, last, step };
  const count = checkCount(series, MAX_SHEET_GENERATIONS, 'sheet', 'generations');
  const counter = hasCounts ? counterFor(rule, memoryBytes) : undefined;
  const hasKey = rule.states > 2;
  const room = { width: PAGE.width - 2 * EDGE, height: PAGE.height - TOP - (hasKey ? KEY_HEIGHT : EDGE) };

  const snapshots: Snapshot[] = [];
  let bounds = drawnBounds(world);
  const regionNow = () => regionOfBox(shownBox(edges, bounds));
  const layoutNow = () => layoutOf(regionNow(), count, captionOf(last).length, room);
  for (let at = 0; at < count; at++) {
    yield* advanceTo(world, generationIn(series, at));
    const box = drawnBounds(world);
    if (box) bounds = union(bounds ?? box, box);
    if (layoutNow().cell < (hasCounts ? CELL.toSee : CELL.least)) {
      throw new LifeError(
        `Grids of ${dimensions(shownBox(edges, bounds))} cells are too large for a sheet of ${count}` +
          `${hasCounts ? ' with --counts' : ''}. Try a nearer --to, or a smaller world.`,
      );
    }
    snapshots.push(world.snapshot());
  }

  const [region, { columns, cell, fontSize, pitch }] = [regionNow(), layoutNow()];
  const file = new FileParts({ region, size: PAGE }, request);
  file.add(svgStart(PAGE, credits, PAPER));
  if (credits.name) file.add(textOf(headingOf(credits), EDGE, 11, 16, 'start'));
  file.add(textOf(headingOf({ name: `Rule ${ruleString(rule, edges)}` }), EDGE, 30, 11, 'start'));
  const colors = greysOf(rule);
  const hasNumbers = rule.states > MAX_PLAIN_STATES && !hasCounts && cell >= CELL.toWriteIn;
  const ruling = rulingOf(region, cell);
  const shownStates = new Set<number>();
  for (const [at, snapshot] of snapshots.entries()) {
    world.restore(snapshot);
    const [x, y] = [EDGE + (at % columns) * pitch.width, TOP + Math.floor(at / columns) * pitch.height];
    file.add(
      textOf(captionOf(snapshot.generation), x, y + (fontSize * CAPTION_HEIGHT) / 2, fontSize, 'start'),
    );
    file.add(`<g transform="translate(${rounded(x)} ${rounded(y + fontSize * CAPTION_HEIGHT)})">\n`);
    const image = { ...region, pixels: statesIn(region, world), colors };
    for (const state of image.pixels) if (state > 0) shownStates.add(state);
    if (at === 0 || !sheet?.isBlank) {
      const numbers = hasNumbers ? [...image.pixels.entries()].filter(([, state]) => state > 0) : [];
      for (const part of cellParts(image, cell)) file.add(part);
      for (const part of numberParts(counter?.(world, region) ?? numbers, image, cell)) file.add(part);
    }
    file.add(`${ruling}</g>\n`);
    yield;
  }
  if (hasKey)
    file.add(
      keyOf(
        rule,
        [...shownStates].sort((a, b) => a - b),
        TOP + Math.ceil(count / columns) * pitch.height,
      ),
    );
  file.add(SVG_END);

  const isTooSmall = cell < (hasCounts || sheet?.isBlank ? CELL.toWriteIn : CELL.toSee);
  const warning = `The sheet's cells are only ${(cell / MM).toFixed(1)} mm wide. Fewer generations would have larger ones.`;
  return {
    content: file.joined(),
    ...PAGE,
    frames: count,
    warnings: isTooSmall && count > 1 ? [warning] : [],
  };
}

function captionOf(generation: bigint): string {
  return `Generation ${withCommas(generation)}`;
}

/** The layout with the most columns whose cells are large enough, or else the one with the largest cells. */
function layoutOf(grid: Size, count: number, captionLength: number, room: Size): Layout {
  const layouts = Array.from({ length: count }, (_, fewer): Layout => {
    const columns = count - fewer;
    const rows = Math.ceil(count / columns);
    const gap = Math.min(4 * MM, room.width / columns / 8, room.height / rows / 8);
    const [width, height] = [(room.width + gap) / columns - gap, room.height / rows - gap];
    const fontSize = Math.min(FONT_SIZE, width / (captionLength * CHARACTER_WIDTH), height / 4);
    const captionHeight = fontSize * CAPTION_HEIGHT;
    const cell = Math.min(CELL.largest, width / grid.width, (height - captionHeight) / grid.height);
    return {
      columns,
      cell,
      fontSize,
      pitch: { width: width + gap, height: cell * grid.height + captionHeight + gap },
    };
  });
  const legibleSize = Math.min(MIN_FONT_SIZE, Math.max(...layouts.map(({ fontSize }) => fontSize)));
  const legible = layouts.filter(({ fontSize }) => fontSize >= legibleSize);
  const enough = Math.min(CELL.squaredPaper, Math.max(...legible.map(({ cell }) => cell)));
  return legible.filter(({ cell }) => cell >= enough)[0];
}

/** Small cells get finer lines, which would otherwise drown them. */
function rulingOf({ width, height }: Size, cell: number): string {
  const [right, bottom] = [rounded(width * cell), rounded(height * cell)];
  const inner = (cells: number) => Array.from({ length: cells - 1 }, (_, at) => rounded((at + 1) * cell));
  const lines = [
    ...inner(width).map((x) => `M${x} 0V${bottom}`),
    ...inner(height).map((y) => `M0 ${y}H${right}`),
  ];
  return (
    lineOf(lines.join(''), RULING, Math.min(cell / 14, 0.75)) +
    lineOf(rectangle(0, 0, right, bottom), INK, Math.min(cell / 4, 1))
  );
}

/** By state. They are further apart than a picture's, whose live cells must all be darker than the middle grey. */
function greysOf({ states, legend }: Rule) {
  return Array.from({ length: states }, (_, state) => {
    const spread = FIRST_GREY + ((LAST_GREY - FIRST_GREY) * (state - 2)) / Math.max(states - 3, 1);
    return mix(BLACK, WHITE, legend.greys?.[state] ?? (state < 2 ? 1 - state : spread));
  });
}

/** The grey and the name of each state, as far as there is room. */
function keyOf(rule: Rule, states: readonly number[], top: number): string {
  const greys = greysOf(rule);
  const entries = states.slice(0, KEY_COLUMNS * KEY_ROWS).map((state, at) => {
    const x = EDGE + ((at % KEY_COLUMNS) * PAGE.width) / KEY_COLUMNS;
    const y = rounded(top + 4 + Math.floor(at / KEY_COLUMNS) * 18);
    const swatch = rectangle(x, y, 13, 13);
    const name = headingOf({ name: `${state}: ${stateName(rule, state)}` }, 22);
    return (
      shapeOf(hexOf(greys[state]), swatch) +
      lineOf(swatch, INK, 0.75) +
      textOf(name, x + 18, y + 6.5, 11, 'start')
    );
  });
  return entries.join('');
}
