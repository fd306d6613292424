import { createInterface } from 'node:readline';
import { LifeError, UsageError } from '../base/errors';
import { centredBox } from '../base/geometry';
import { MAX_SIDE } from '../base/limits';
import { withCommas } from '../base/numerals';
import { finish } from '../base/task';
import { quoted } from '../base/text';
import { Board } from '../cells/board';
import { CellsBuilder } from '../cells/builder';
import { Raster } from '../cells/raster';
import { createWorld } from '../engine/create-world';
import { advanceTo, type World } from '../engine/world';
import { LIFE } from '../rules/rule-string';
import { isTerminal, print, printAside, STDERR, STDIN, warn } from '../terminal/standard-streams';
import type { Options } from './command-line/flag';
import { memoryBytesOf, WORLD } from './command-line/groups';

export const HELP = `life prompt
Asks for a size and for rows of 0s and 1s. Enter then steps, and q quits.`;

export const FLAGS = {
  edges: { ...WORLD.edges, help: 'wrap joins the edges (dead)' },
  rule: WORLD.rule,
  memory: WORLD.memory,
};

const MAX_EXAMPLE_CELLS = 8;

type Lines = AsyncIterator<string, undefined>;

export async function run(words: readonly string[], options: Options<typeof FLAGS>): Promise<void> {
  if (words.length > 0) throw new UsageError('Wrong number of arguments: life prompt takes none.');
  if (options.edges === 'infinite' || options.rule?.edges) {
    throw new UsageError('life prompt has a grid of the size typed: its edges are dead, or --edges wrap.');
  }
  const reader = createInterface({ input: process.stdin, crlfDelay: Infinity });
  try {
    await converse(reader[Symbol.asyncIterator](), options);
    print('Program Terminated\n');
  } finally {
    process.stdin.destroy();
  }
}

async function converse(lines: Lines, options: Options<typeof FLAGS>): Promise<void> {
  print('Enter number of rows/columns:\n');
  const size = await ask(lines, parseSize);
  if (!size) return;
  advise(`Type ${size} ${size === 1 ? 'row' : 'rows'} of 0s and 1s, such as ${exampleRow(size)}. q quits.`);

  const builder = new CellsBuilder();
  for (let y = 0; y < size; y++) {
    const row = await ask(
      lines,
      (line) => parseRow(line, y + 1, size),
      `The input ended before row ${y + 1} of ${size}.`,
    );
    if (!row) return;
    for (const [x, cell] of row.entries()) if (cell === '1') builder.addRun(x, y);
  }

  const corner = centredBox(size, size);
  const edges = { kind: options.edges === 'wrap' ? 'torus' : 'dead', width: size, height: size } as const;
  const start = {
    board: Board.of(builder.build(corner.x, corner.y)),
    generation: 0n,
    rule: options.rule?.rule ?? LIFE,
    edges,
  };
  const world = createWorld(start, { memoryBytes: memoryBytesOf(options) });
  print('\n');
  printGeneration(world, size);
  advise('Enter shows the next generation, and q quits.');
  while (!isQuit((await lines.next()).value)) {
    finish(advanceTo(world, world.generation + 1n));
    printGeneration(world, size);
  }
}

/** A hint for a person, which stays out of the exercise's own output. */
function advise(hint: string): void {
  if (isTerminal(STDIN) && isTerminal(STDERR)) printAside(`${hint}\n`);
}

function exampleRow(size: number): string {
  const cells = Array.from({ length: Math.min(size, MAX_EXAMPLE_CELLS) }, (_, x) => x % 2);
  const rest = size > MAX_EXAMPLE_CELLS ? '...' : '';
  return `${cells.join(',')}${rest} or ${cells.join('')}${rest}`;
}

function isQuit(line: string | undefined): boolean {
  return line === undefined || line.trim().toLowerCase() === 'q';
}

/** The next answer, or undefined if the user quits. A person may try again after a mistake; a pipe cannot. */
async function ask<Answer>(
  lines: Lines,
  parse: (line: string) => Answer,
  cutShort?: string,
): Promise<Answer | undefined> {
  for (;;) {
    const { value: line } = await lines.next();
    if (line === undefined && cutShort && !isTerminal(STDIN)) throw new LifeError(cutShort);
    if (line === undefined || isQuit(line)) return undefined;
    try {
      if (line.trim()) return parse(line.trim());
    } catch (error) {
      if (!(error instanceof LifeError && isTerminal(STDIN))) throw error;
      warn(`${error.message} Type it again:`);
    }
  }
}

function parseSize(line: string): number {
  if (/^\d+$/.test(line) && Number(line) >= 1 && Number(line) <= MAX_SIDE) return Number(line);
  throw new LifeError(
    `The size must be a whole number from 1 to ${withCommas(MAX_SIDE)}, not ${quoted(line)}.`,
  );
}

function parseRow(line: string, row: number, size: number): string[] {
  const cells = line
    .split(line.includes(',') ? ',' : /^[01]+$/.test(line) ? '' : /\s+/)
    .map((cell) => cell.trim());
  const stray = cells.find((cell) => cell !== '0' && cell !== '1');
  if (stray !== undefined) throw new LifeError(`In row ${row}, ${quoted(stray)} is not 0 or 1.`);
  if (cells.length !== size)
    throw new LifeError(`In row ${row}, there must be ${size} cells, not ${cells.length}.`);
  return cells;
}

function printGeneration(world: World, size: number): void {
  const raster = new Raster(centredBox(size, size), { width: size, height: size });
  world.draw(raster);
  print(`Generation ${world.generation}:\n`);
  for (let y = 0; y < size; y++) print(`${raster.dots.subarray(y * size, (y + 1) * size).join(' ')}\n`);
}
