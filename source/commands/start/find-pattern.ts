import type { Task } from '../../base/task';
import type { Pattern } from '../../formats/pattern';
import { PATTERN_LIMIT } from '../../formats/size-limits';
import type { RuleString } from '../../rules/rule-string';
import { kindOf } from '../../storage/paths';
import { openPatternFile, openStreamed } from '../../storage/pattern-files';
import { readStream } from '../../storage/read-file';
import { zipPathOf } from '../../storage/zip';
import { withProgress } from '../../terminal/progress';

/**
 * The pattern that a word names: a file, `-`, a built-in name or an apgcode. With no word, whatever is piped in.
 * `rule` is the one given on the command line.
 */
export async function findPattern(word: string | undefined, rule?: RuleString): Promise<Pattern | undefined> {
  const read = (task: Task<Pattern>) => withProgress(task, () => 'Reading');
  const path = word === '-' ? undefined : word;
  const kind = path === undefined ? 'stream' : kindOf(path);
  if (path !== undefined && (kind === 'file' || zipPathOf(path)))
    return read(openPatternFile(path, { rule }));
  if (path !== undefined && kind !== 'stream') return (await import('./named-pattern')).namedPattern(path);

  const content = await readStream(PATTERN_LIMIT, path);
  if (word === undefined && content.every((byte) => byte <= ' '.charCodeAt(0))) return undefined;
  return read(openStreamed(content, path ?? 'standard input', rule));
}
