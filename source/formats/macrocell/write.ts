import { during, isPauseDue, type Task } from '../../base/task';
import { INFINITE } from '../../rules/edges';
import { linesForGolly } from '../../rules/files/golly-lines';
import { LIFE, ruleString } from '../../rules/rule-string';
import type { Pattern } from '../pattern';
import { commentLines, HASH_LABELS } from '../text/comments';
import type { FileWriter } from '../text/file-writer';
import { TABLE_TAG } from './layout';
import { listNodes } from './list-nodes';

export function* writeMacrocell(pattern: Pattern, output: FileWriter): Task<void> {
  const { board, rule = LIFE, edges = INFINITE, generation } = pattern;
  output.addLines([
    '[M2] (ink-life)',
    `#R ${ruleString(rule, edges)}`,
    ...(generation ? [`#G ${generation}`] : []),
    ...commentLines(pattern, HASH_LABELS),
    ...(rule.fileText ? linesForGolly(rule.name, rule.fileText).map((line) => TABLE_TAG + line) : []),
  ]);
  const list = yield* during(0, 0.6, listNodes(board, rule, output));
  output.reserve(list.bytes);
  for (let number = 1; number <= list.length; number++) {
    list.writeLine(number, output);
    if (isPauseDue(number)) yield 0.6 + (0.4 * number) / list.length;
  }
}
