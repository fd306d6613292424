// A tally as `life search` and `life census` print it.

import { withCommas } from '../../base/numerals';
import { printable } from '../../base/text';
import { print, printJson } from '../../terminal/standard-streams';
import { describeRanges, sizeOf } from './ranges';
import { rankedCensus, type Tally } from './tally';
import { tallyJson } from './tally-json';

const MAX_UNSETTLED_SHOWN = 10;

export function printTally(tally: Tally, isJson: boolean): void {
  if (isJson) printJson(tallyJson(tally));
  else print(`${linesOf(tally).map(printable).join('\n')}\n`);
}

function linesOf(tally: Tally): string[] {
  const { root, rule, symmetry, ranges, unsettled } = tally;
  const census = rankedCensus(tally);
  const rows = [
    ['Count', 'First soup', 'Object'],
    ...census.map(({ apgcode, name, count, samples }) => [
      withCommas(count),
      root + samples[0],
      name === null ? apgcode : `${name} (${apgcode})`,
    ]),
  ];
  const [countWidth, idWidth] = [0, 1].map((column) =>
    rows.reduce((most, row) => Math.max(most, row[column].length), 0),
  );
  const table = rows.map(
    ([count, id, object]) => `${count.padStart(countWidth)}  ${id.padEnd(idWidth)}  ${object}`,
  );
  const ids = unsettled.slice(0, MAX_UNSETTLED_SHOWN).map(({ soup }) => root + soup);
  const more = unsettled.length > ids.length ? ', ...' : '';

  // The summary comes last, where a long table does not push it off the screen.
  return [
    ...(census.length > 0 ? [...table, ''] : []),
    `Root       ${root}`,
    `Rule       ${rule}`,
    `Symmetry   ${symmetry}`,
    `Soups      ${withCommas(sizeOf(ranges))}${ranges.length > 0 ? ` (${describeRanges(ranges)})` : ''}`,
    `Objects    ${withCommas(census.reduce((total, { count }) => total + count, 0))} of ${withCommas(census.length)} kinds`,
    ...(ids.length > 0 ? [`Unsettled  ${withCommas(unsettled.length)} (${ids.join(', ')}${more})`] : []),
  ];
}
