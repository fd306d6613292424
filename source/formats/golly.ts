// What keeps Golly from opening a saved file as the same world.
import { centredBox, encloses } from '../base/geometry';
import { withCommas } from '../base/numerals';
import { linesForGolly } from '../rules/files/golly-lines';
import { hasParity } from '../rules/parity';
import type { Rule } from '../rules/rule';
import { isGollySpelling, LIFE } from '../rules/rule-string';
import type { Pattern } from './pattern';
import type { Format } from './write';

/** Outside macrocell files, Golly holds a position in 32 bits. */
const NEAR_ORIGIN = centredBox(2n ** 32n - 2n, 2n ** 32n - 2n);
const LONGEST_ROW = 19_999;
const LONGEST_TABLE_LINE = 4000;

/** A sentence for each obstacle. csv and txt are not Golly's formats, so they get none. */
export function gollyWarnings({ board, rule = LIFE }: Pattern, format: Format): string[] {
  const box = board.bounds();
  const warnings = [
    (format === 'rle' || format === 'mc') && whyNotRule(rule, format),
    (format === 'rle' || format === 'lif') &&
      box &&
      !encloses(NEAR_ORIGIN, box) &&
      `Golly misplaces cells over 2^31 from the origin in ${format}, but not in mc.`,
    format === 'cells' &&
      box &&
      box.width > LONGEST_ROW &&
      `Golly misreads rows of over ${withCommas(LONGEST_ROW)} cells in plaintext, but not in rle.`,
  ];
  return warnings.filter((warning) => typeof warning === 'string');
}

/** What gzip adds to those. */
export function gollyWarningsOnGzip({ rule }: Pattern, format: Format): string[] {
  if (format !== 'rle' || !rule?.fileText) return [];
  return [`Golly cannot read the table of ${rule.name} in a compressed file, but only in a plain rle.`];
}

function whyNotRule(rule: Rule, format: 'rle' | 'mc'): string | undefined {
  const { name, fileText } = rule;
  if (format === 'mc' && (!rule.macrocellLeaves || hasParity(rule)))
    return `Golly cannot open a pattern of ${name} as mc, but only as rle.`;
  if (!rule.gollyNeedsFile) return undefined;
  if (!fileText) return `Golly opens this file only if it is given a ${name}.rule.`;
  if (isGollySpelling(name))
    return `Golly will run its own ${name}, and not this table. Give the table another name.`;
  if (format === 'mc') return `Golly reads no table in an mc, so it needs ${name}.rule. An rle carries it.`;
  return linesForGolly(name, fileText).some((line) => line.length > LONGEST_TABLE_LINE)
    ? `Golly cannot read the table of ${name}, which has a line of over ${withCommas(LONGEST_TABLE_LINE)} characters.`
    : undefined;
}
