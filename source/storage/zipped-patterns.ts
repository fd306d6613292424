// Which of a zip's members are patterns, and which one a path means.

import { LifeError, unlessRefused } from '../base/errors';
import { getOrInsert } from '../base/maps';
import { finish } from '../base/task';
import { decodeText, printable } from '../base/text';
import { readPattern } from '../formats/read';
import { compareNames, isPatternName, kindOf } from './paths';
import type { Zip, ZipPlace } from './zip';

/** Notes and settings have such names as often as patterns do. */
const DOUBTFUL_NAME = /(^|\/)[^./]+$|\.(txt|json)$/i;
const READ_ME = /(^|\/)read[ _-]?me[^/]*$/i;
/** A larger file is taken for a pattern by its name alone. */
const MAX_TRIED_BYTES = 2 ** 16;
const MAX_NAMED = 20;

const known = new WeakMap<Zip, string[]>();

/** The names of the patterns at a place and in all folders below it, in order. */
export function patternsAt({ zip, name }: ZipPlace): string[] {
  const all = getOrInsert(known, zip, () => patternsIn(zip));
  return name ? all.filter((member) => member.startsWith(`${name}/`)) : all;
}

function patternsIn(zip: Zip): string[] {
  const named = zip.names.filter((name) => isPatternName(name)).sort(compareNames);
  const isPattern = (name: string) =>
    !DOUBTFUL_NAME.test(name) ||
    (!READ_ME.test(name) && ((zip.sizeOf(name) ?? 0) > MAX_TRIED_BYTES || mayBePattern(zip, name)));
  const patterns = named.filter(isPattern);
  // With nothing better, opening such a file will say what is wrong with it.
  return patterns.length > 0 ? patterns : named.filter((name) => !READ_ME.test(name));
}

/** A file that cannot be unpacked may be one, and so may an RLE whose rule is not at hand. Gzip is left packed. */
function mayBePattern(zip: Zip, name: string): boolean {
  const text = unlessRefused(() => decodeText(zip.read(name)));
  if (text === undefined || /^\s*(x\s*=\s*\d+\s*,|\[M2\])/m.test(text)) return true;
  return unlessRefused(() => finish(readPattern(text, name))) !== undefined;
}

/** The file at a place, or else the one pattern there. */
export function memberAt(place: ZipPlace): string {
  const { zip, name } = place;
  if (zip.sizeOf(name) !== undefined) return name;
  const patterns = patternsAt(place);
  if (patterns.length === 1) return patterns[0];

  const path = printable(name ? zip.pathOf(name) : zip.path);
  if (patterns.length > 1) {
    const advice =
      kindOf(zip.path) === 'file'
        ? `Name one, as ${printable(zip.pathOf('NAME'))}`
        : 'Save the zip to name one';
    throw new LifeError(`${path} holds ${patterns.length} patterns. ${advice}:${listed(patterns)}`);
  }
  const all = patternsAt({ zip, name: '' });
  if (name)
    throw new LifeError(`${path} is not in the zip${all.length > 0 ? `, which holds:${listed(all)}` : '.'}`);
  throw new LifeError(
    `${path} holds no pattern${zip.names.length > 0 ? `, but only:${listed(zip.names)}` : '.'}`,
  );
}

function listed(names: readonly string[]): string {
  const rest = names.length > MAX_NAMED ? [`and ${names.length - MAX_NAMED} more`] : [];
  return `\n${printable([...names.slice(0, MAX_NAMED), ...rest].join(', '))}`;
}
