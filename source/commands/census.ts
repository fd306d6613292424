import { LifeError, UsageError } from '../base/errors';
import { describeRanges, gapsIn, holds, missingFrom, overlapOf } from '../search/tally/ranges';
import { differenceOf, sumOf, type Tally } from '../search/tally/tally';
import { readTally, TallyFile } from '../search/tally/tally-file';
import { expandWildcards } from '../storage/wildcards';
import { warn } from '../terminal/standard-streams';
import type { Options } from './options/options';
import { printTally, withDashAsJson } from './search/report';

/** `life census`: adds the tallies of searches. */
export async function run(words: readonly string[], options: Options): Promise<void> {
  const paths = words.flatMap(expandWildcards);
  const { output, json } = withDashAsJson(options);
  if (paths.length === 0) throw new UsageError('life census needs the files of one or more tallies.');
  if (options.rule || options.symmetry)
    throw new UsageError(
      'life census takes the rule and the symmetry from its tallies, so leave those flags out.',
    );
  // The sum's file may be one of the parts, so it is locked before they are read.
  const file = output === undefined ? undefined : await TallyFile.open(output);
  const tallies: Tally[] = [];
  for (const path of paths) tallies.push(await readTally(path));
  const [first] = tallies;
  for (const [index, tally] of tallies.entries()) {
    const key = differenceOf(first, tally);
    if (key) {
      throw new LifeError(
        `${paths[0]} and ${paths[index]} differ in their ${key}: ${first[key]} and ${tally[key]}.`,
      );
    }
    for (let earlier = 0; earlier < index; earlier++) {
      const shared = overlapOf(tallies[earlier].ranges, tally.ranges);
      if (!shared) continue;
      throw new LifeError(
        `${paths[earlier]} and ${paths[index]} overlap: both count soups ${describeRanges([shared])}.`,
      );
    }
  }

  const sum = sumOf(tallies);
  if (file?.old && !isWithin(file.old, sum)) {
    throw new LifeError(
      `${output} is a tally of soups that the sum lacks. Add it too, or save the sum elsewhere.`,
    );
  }
  file?.save(sum);
  file?.close();
  printTally(sum, json);
  for (const [from, to] of gapsIn(sum.ranges)) {
    warn(
      `There is a gap at soups ${describeRanges([[from, to]])}. Fill it with --from ${from} --soups ${to - from}.`,
    );
  }
}

/** A tally may be days of work, so a sum replaces only one whose soups it holds, and has settled as many of. */
function isWithin(old: Tally, sum: Tally): boolean {
  const unsettled = new Set(old.unsettled.map(({ soup }) => soup));
  return (
    !differenceOf(old, sum) &&
    old.ranges.every((range) => missingFrom(sum.ranges, range).length === 0) &&
    sum.unsettled.every(({ soup }) => unsettled.has(soup) || !holds(old.ranges, soup))
  );
}
