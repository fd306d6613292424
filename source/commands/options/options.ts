import { dirname } from 'node:path';
import { asUsage, UsageError } from '../../base/errors';
import type { Size } from '../../base/geometry';
import { checkSides, DEFAULT_MEMORY_BYTES, MEBIBYTE } from '../../base/limits';
import { withCommas } from '../../base/numerals';
import { SEEDS } from '../../cells/soup';
import { parseSymmetry, type Symmetry } from '../../cells/symmetry';
import type { RuleString } from '../../rules/rule-string';
import { expandHome } from '../../storage/paths';
import { readRule } from '../../storage/rule-files';
import { type Destination, parseCount, parseDestination } from '../../timeline/destination';
import { THEME_NAMES, type ThemeName } from '../../view/themes';
import { GRAPHICS_MODES, type GraphicsMode } from '../../view/zoom';
import { type CommandLine, type CommandName, type Flags, spelled } from './flags';

export const DEFAULT_FPS = 15;

const EDGES = ['wrap', 'dead', 'infinite'] as const;
const MAX_MEBIBYTES = 2 ** 20;

/** The flags, checked and turned into values. What was not given is left for each command to decide. */
export interface Options {
  readonly size?: Size;
  readonly percent?: number;
  readonly seed?: number;
  readonly soup?: string;
  readonly symmetry?: Symmetry;
  readonly edges?: (typeof EDGES)[number];
  readonly rule?: RuleString;
  readonly to?: Destination;
  readonly fps?: number;
  readonly step?: bigint;
  readonly paused?: boolean;
  readonly ascii?: boolean;
  readonly theme?: ThemeName;
  readonly graphics?: GraphicsMode;
  readonly resume?: boolean;
  readonly color: boolean;
  readonly screensaver?: boolean;
  readonly print?: boolean;
  readonly output?: string;
  readonly format?: string;
  readonly json?: boolean;
  readonly memoryBytes: number;
  /** The same, if --memory was given. */
  readonly givenMemoryBytes?: number;
  /** These are read by the commands that take them. */
  readonly cellSize?: string;
  readonly root?: string;
  readonly from?: string;
  readonly soups?: string;
  readonly threads?: string;
}

/** The flags that ask for a result, which the other commands would silently fail to give. */
const ONLY_FOR: Partial<Record<keyof Flags, readonly CommandName[]>> = {
  output: ['advance', 'search', 'census'],
  format: ['advance'],
  cellSize: ['advance'],
  resume: ['watch', 'draw'],
  root: ['search'],
  from: ['search'],
  soups: ['search'],
  threads: ['search'],
  json: ['advance', 'identify', 'patterns', 'rules', 'search', 'census'],
};

export function readOptions({ command, words, flags }: CommandLine): Options {
  for (const [name, commands] of Object.entries(ONLY_FOR)) {
    if (flags[name as keyof Flags] && !commands.includes(command)) {
      const names = commands.map((known) => (known === 'watch' ? 'itself' : known));
      throw new UsageError(`${spelled(name)} goes only with life ${names.join(', ')}.`);
    }
  }
  const read = <Value>(name: keyof Flags, parse: (text: string, flag: string) => Value) => {
    const text = flags[name];
    return typeof text === 'string' ? asUsage(`--${name}`, () => parse(text, `--${name}`)) : undefined;
  };
  const mebibytes = read('memory', wholeNumber(1, MAX_MEBIBYTES));
  return {
    ...flags,
    color: flags.color ?? true,
    size: read('size', parseSize),
    percent: read('percent', decimal(0, 100)),
    seed: read('seed', wholeNumber(0, SEEDS - 1)),
    edges: read('edges', oneOf(EDGES)),
    rule: read('rule', (text) => readRule(text, dirname(expandHome(words[0] ?? '.')))),
    to: read('to', parseTo),
    fps: read('fps', decimal(0.1, 120)),
    step: read('step', parseStep),
    theme: read('theme', oneOf(THEME_NAMES)),
    graphics: read('graphics', oneOf(GRAPHICS_MODES)),
    symmetry: read('symmetry', parseSymmetry),
    memoryBytes: mebibytes ? mebibytes * MEBIBYTE : DEFAULT_MEMORY_BYTES,
    givenMemoryBytes: mebibytes && mebibytes * MEBIBYTE,
  };
}

function numberLike(shape: RegExp, kind: string) {
  return (least: number, most: number) => (text: string, name: string) => {
    if (shape.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new UsageError(`${name} must be ${kind} from ${least} to ${withCommas(most)}, not "${text}".`);
  };
}

export const wholeNumber = numberLike(/^\+?\d+$/, 'a whole number');
const decimal = numberLike(/^(\d+\.?\d*|\.\d+)$/, 'a number');

export function oneOf<Choice extends string>(choices: readonly Choice[]) {
  return (text: string, flag: string): Choice => {
    const choice = choices.find((known) => known === text.toLowerCase());
    if (!choice) throw new UsageError(`${flag} must be one of ${choices.join(', ')}, not "${text}".`);
    return choice;
  };
}

function parseSize(text: string, flag: string): Size {
  const [, width, height = width] = /^0*([1-9]\d*)(?:x0*([1-9]\d*))?$/i.exec(text) ?? [];
  if (!width) throw new UsageError(`${flag} must be N or WxH in whole numbers above 0, not "${text}".`);
  checkSides({ width: BigInt(width), height: BigInt(height) }, 'The world');
  return { width: Number(width), height: Number(height) };
}

function parseTo(text: string, flag: string): Destination {
  const destination = parseDestination(text);
  if (destination.amount < 0n) throw new UsageError(`${flag} cannot go backwards, as "${text}" would.`);
  return destination;
}

function parseStep(text: string, flag: string): bigint {
  const step = parseCount(text);
  if (step === 0n) throw new UsageError(`${flag} must be 1 or more.`);
  return step;
}
