import { UsageError } from '../base/errors';
import { addTallyFiles } from '../search/tally/add-files';
import { describeRanges, gapsIn } from '../search/tally/ranges';
import { printTally } from '../search/tally/report';
import { expandWildcards } from '../storage/wildcards';
import { warn } from '../terminal/standard-streams';
import type { Options } from './options/options';

/** `life census`: adds the tallies of searches. */
export async function run(words: readonly string[], options: Options): Promise<void> {
  const paths = words.flatMap(expandWildcards);
  const { output, json } = options;
  if (paths.length === 0) throw new UsageError('life census needs the files of one or more tallies.');
  if (options.rule || options.symmetry)
    throw new UsageError(
      'life census takes the rule and the symmetry from its tallies, so leave those flags out.',
    );
  const sum = await addTallyFiles(paths, output === '-' ? undefined : output);
  printTally(sum, json || output === '-');
  for (const [from, to] of gapsIn(sum.ranges)) {
    warn(
      `There is a gap at soups ${describeRanges([[from, to]])}. Fill it with --from ${from} --soups ${to - from}.`,
    );
  }
}
