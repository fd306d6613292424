import { UsageError } from '../base/errors';
import { addTallyFiles } from '../search/tally/add-files';
import { describeRanges, gapsIn } from '../search/tally/ranges';
import { printTally } from '../search/tally/report';
import { expandWildcards } from '../storage/wildcards';
import { warn } from '../terminal/standard-streams';
import type { Options } from './command-line/flag';
import { type Preferences, RESULT } from './command-line/groups';

export const HELP = `life census FILE...
Adds up the tallies of several searches, and names the gaps between them.`;

export const FLAGS = RESULT;

export async function run(
  words: readonly string[],
  options: Options<typeof FLAGS> & Preferences,
): Promise<void> {
  const paths = words.flatMap(expandWildcards);
  const { output, json } = options;
  if (paths.length === 0) throw new UsageError('life census needs the files of one or more tallies.');
  if (options.rule) throw new UsageError('life census takes the rule from its tallies, so leave --rule out.');
  const sum = await addTallyFiles(paths, output === '-' ? undefined : output);
  printTally(sum, json || output === '-');
  for (const [from, to] of gapsIn(sum.ranges)) {
    warn(
      `There is a gap at soups ${describeRanges([[from, to]])}. Fill it with --from ${from} --soups ${to - from}.`,
    );
  }
}
