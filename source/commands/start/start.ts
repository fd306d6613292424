import { asUsage, LifeError, UsageError } from '../../base/errors';
import type { Size } from '../../base/geometry';
import { withCommas } from '../../base/numerals';
import { printable } from '../../base/text';
import { Board } from '../../cells/board';
import { randomSeed } from '../../cells/soup';
import type { Symmetry } from '../../cells/symmetry';
import { checkRoomFor } from '../../engine/create-world';
import type { Pattern } from '../../formats/pattern';
import { type Edges, INFINITE, isBounded } from '../../rules/edges';
import { ruleChangeWarnings } from '../../rules/rule-change';
import { LIFE } from '../../rules/rule-string';
import { kindOf } from '../../storage/paths';
import { zipPathOf } from '../../storage/zip';
import { withProgress } from '../../terminal/progress';
import { isTerminal, STDIN, warn } from '../../terminal/standard-streams';
import { generationAt } from '../../timeline/destination';
import { commonPercent, recipeOf, soupStart } from '../../timeline/soup-start';
import { centredIn, patternStart, type Start, underRule } from '../../timeline/start';
import { memoryBytesOf, type WorldOptions } from '../command-line/groups';

export const PATTERN_HELP = `PATTERN is a file, - (stdin), a built-in name or an apgcode. For a soup, give
--size or --soup instead.`;

/** What looks like a number of generations. */
export const GENERATION = /^\+?\d[\d,_.e^]*$/i;

const KINDS = { wrap: 'torus', dead: 'dead' } as const;

/**
 * The world that a command line describes, or undefined if it gives no pattern and a soup would have no size.
 * `window` is the size of a soup when none is given.
 */
export async function findStart(
  word: string | undefined,
  options: WorldOptions,
  window?: Size,
): Promise<Start | undefined> {
  const isSoup = (options.percent ?? options.seed ?? options.symmetry) !== undefined;
  if (word !== undefined && word !== '-' && !kindOf(word)) {
    const rule = (await import('./named-pattern')).namedRule(word, isSoup);
    if (rule && options.rule) throw new UsageError(`"${word}" names a rule already, so leave --rule out.`);
    if (rule) return findStart(undefined, { ...options, rule }, window);
  }
  checkAgreement(word, options);
  if (options.soup !== undefined) return startFrom(await soupById(options.soup, options.symmetry), options);
  if (word !== undefined || !(isSoup || options.size || isTerminal(STDIN))) {
    const { findPattern } = await import('./find-pattern');
    const pattern = await findPattern(word, options.rule);
    const isFile = word && word !== '-' && (kindOf(word) === 'file' || zipPathOf(word));
    if (pattern) return { ...startFrom(pattern, options), path: isFile ? word : undefined };
  }

  const { rule = LIFE, edges: grid } = options.rule ?? {};
  const chosen = options.size ?? (grid && isBounded(grid) ? grid : undefined);
  const size =
    chosen ??
    (window && {
      width: Math.min(window.width, grid?.width ?? Infinity),
      height: Math.min(window.height, grid?.height ?? Infinity),
    });
  if (!size) return undefined;
  const isRepeatable = chosen !== undefined || options.seed !== undefined;
  const { percent = isRepeatable ? commonPercent(rule) : undefined, symmetry, seed = randomSeed() } = options;
  const soup = { width: size.width, height: size.height, percent, symmetry, seed };
  const edges = grid ?? edgesOf(size, options);
  checkRoomFor(recipeOf(soup, rule), edges, memoryBytesOf(options));
  const start = withProgress(soupStart(soup, rule, edges), () => 'Sowing');
  return { ...start, fitsWindow: !chosen };
}

/** Refuses flags that contradict each other, or the pattern that `word` names. */
export function checkAgreement(
  word: string | undefined,
  { percent, seed, soup, symmetry, rule, edges }: WorldOptions,
): void {
  if (word !== undefined && (percent ?? seed) !== undefined) {
    throw new UsageError('--percent and --seed make a soup, so they go without a pattern.');
  }
  if (word !== undefined && (soup ?? symmetry) !== undefined) {
    throw new UsageError('--soup and --symmetry make a soup, so they go without a pattern.');
  }
  if (soup !== undefined && (percent ?? seed) !== undefined) {
    throw new UsageError('--soup makes a soup from its id alone, so leave --percent and --seed out.');
  }
  if (rule?.edges && edges) throw new UsageError('--rule names a grid already, so leave --edges out.');
}

/** Catagolue's soup of an id. */
async function soupById(id: string, symmetry: Symmetry = 'C1'): Promise<Pattern> {
  const { catagolueSoup } = await import('../../cells/catagolue-soup');
  return { board: Board.of(catagolueSoup(id, symmetry)), name: `Soup ${printable(id)}` };
}

/** A pattern under the rule and within the edges that the flags give it. */
function startFrom(pattern: Pattern, options: WorldOptions): Start {
  const rule = options.rule?.rule;
  const start = patternStart({ ...withEdges(pattern, options), rule: pattern.rule ?? rule });
  if (!rule) return start;
  const { snapshot, warnings = [] } = start;
  const ofChange = ruleChangeWarnings(snapshot.board, snapshot.rule, rule);
  return {
    ...start,
    snapshot: underRule(snapshot, rule),
    warnings: [...warnings, ...ofChange],
  };
}

/** The options for a world with no cells: the plane, unless they give it edges. */
export function blankWorld(options: WorldOptions): WorldOptions {
  const hasEdges = options.edges || options.size || options.rule?.edges;
  return { ...options, percent: 0, edges: hasEdges ? options.edges : 'infinite' };
}

/** As `findStart`, for the commands that have no window and take at most one word. */
export async function requireStart(
  command: string,
  words: readonly string[],
  options: WorldOptions,
  report = warn,
): Promise<Start> {
  if (words.length > 1) throw tooManyWords(command, words);
  const start = await findStart(words[0], options);
  if (!start) throw new UsageError(`life ${command} needs a pattern, or --size for a soup.`);
  for (const warning of start.warnings ?? []) report(warning);
  return start;
}

/** For words that were probably meant as one pattern. */
export function tooManyWords(command: string, words: readonly string[]): UsageError {
  return new UsageError(
    words.length === 2 && GENERATION.test(words[1])
      ? `The generation goes after --to: life ${command} ${words[0]} --to ${words[1]}`
      : `Wrong number of arguments for life ${command}. Quote a name that has spaces.`,
  );
}

/** The generation that --to names for this start, if it was given. */
export function targetOf({ snapshot: { generation } }: Start, { to }: WorldOptions): bigint | undefined {
  const target = to && asUsage('--to', () => generationAt(to, generation));
  if (target === undefined || target >= generation) return target;
  throw new UsageError(
    `--to ${target} is past: the pattern is at generation ${withCommas(generation)}. Try --to +${target}.`,
  );
}

function edgesOf({ width, height }: Size, { edges = 'wrap' }: WorldOptions): Edges {
  return edges === 'infinite' ? INFINITE : { kind: KINDS[edges], width, height };
}

function withEdges(pattern: Pattern, options: WorldOptions): Pattern {
  const { size, edges, rule } = options;
  if (size && (edges === 'infinite' || rule?.edges)) {
    throw new UsageError(
      `--size does not go with a pattern and ${edges ? '--edges infinite' : 'a grid in --rule'}.`,
    );
  }
  if (rule?.edges) return centredIn(pattern, rule.edges);
  if (size) return centredIn(pattern, edgesOf(size, options));
  if (!edges) return pattern;
  if (edges === 'infinite') return { ...pattern, edges: INFINITE };
  if (pattern.edges && isBounded(pattern.edges))
    return { ...pattern, edges: edgesOf(pattern.edges, options) };

  const box = pattern.declaredBox ?? pattern.board.bounds();
  if (!box) throw new LifeError('The pattern is empty and gives no size, so a bounded world needs --size.');
  return centredIn(pattern, edgesOf({ width: Number(box.width), height: Number(box.height) }, options));
}
