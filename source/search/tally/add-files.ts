import { LifeError } from '../../base/errors';
import { describeRanges, holds, missingFrom, overlapOf } from './ranges';
import { differenceOf, sumOf, type Tally } from './tally';
import { readTally, TallyFile } from './tally-file';

/** Adds saved tallies, which must be of one search and share no soup. The sum is saved as `output`, if that is given. */
export async function addTallyFiles(paths: readonly string[], output?: string): Promise<Tally> {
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
  return sum;
}

/** A tally may be days of work. So a sum replaces one only if it has all its soups, and leaves none unsettled anew. */
function isWithin(old: Tally, sum: Tally): boolean {
  const unsettled = new Set(old.unsettled.map(({ soup }) => soup));
  return (
    !differenceOf(old, sum) &&
    old.ranges.every((range) => missingFrom(sum.ranges, range).length === 0) &&
    sum.unsettled.every(({ soup }) => unsettled.has(soup) || !holds(old.ranges, soup))
  );
}
