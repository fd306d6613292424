// The command line that plays a soup again.
import type * as Crypto from 'node:crypto';
import { join } from 'node:path';
import type { Snapshot } from '../../engine/world';
import { edgesSuffix, isPlain } from '../../rules/edges';
import type { Rule } from '../../rules/rule';
import { LIFE } from '../../rules/rule-string';
import { attempt, explained } from '../../storage/file-errors';
import { replaceFile } from '../../storage/replace-file';
import { readRule } from '../../storage/rule-files';
import { makeStateFolder } from '../../storage/user-folders';
import { branchOf, type Segment } from '../../timeline/segment';
import { commonPercent, isSownAlike, recipeOf, type SoupRequest } from '../../timeline/soup-start';

const DIGEST_LENGTH = 12;

/** The command for the soup that a segment's branch began with, if it began with one. */
export function replayCommandOf(segment: Segment): string | undefined {
  const { soup, snapshot } = segment.start;
  if (!soup || soup.percent === 0) return undefined;
  // A rule that was changed from the start counts, if a command with it would sow the same cells.
  const sowsAsFirst = (other: Rule) =>
    isSownAlike(other, snapshot.rule) || [other, snapshot.rule].every(commonPercent);
  let { rule } = snapshot;
  for (const { generation, change } of branchOf(segment)) {
    if (generation === snapshot.generation && 'rule' in change && sowsAsFirst(change.rule))
      rule = change.rule;
  }
  const percent = commonPercent(rule) ? recipeOf(soup, snapshot.rule).percent : soup.percent;
  return replayCommand({ ...soup, percent }, { rule, edges: snapshot.edges });
}

export function replayCommand(soup: SoupRequest, { rule, edges }: Pick<Snapshot, 'rule' | 'edges'>): string {
  const recipe = recipeOf(soup, rule);
  const isPatch = recipe.width < soup.width || recipe.height < soup.height;
  const fillsWorld =
    edges.kind === 'infinite' || (edges.width === soup.width && edges.height === soup.height);
  const grid = isPlain(edges) && fillsWorld ? '' : edgesSuffix(edges);
  return [
    `life --size ${soup.width}x${soup.height}`,
    !isPatch && `--percent ${recipe.percent}`,
    `--seed ${soup.seed}`,
    soup.symmetry && `--symmetry ${soup.symmetry}`,
    !grid && edges.kind !== 'torus' && `--edges ${edges.kind}`,
    (grid || rule.name !== LIFE.name) && `--rule ${shellWord(nameOrPathOf(rule) + grid)}`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** A rule from a file is named by a copy, since the file may change or go. If none can be kept, its name may do. */
function nameOrPathOf({ name, fileText }: Rule): string {
  if (!fileText) return name;
  try {
    return keepRuleFile(name, fileText);
  } catch (error) {
    if (attempt(() => readRule(name, '.').rule.fileText) === fileText) return name;
    throw error;
  }
}

/** The copy's folder is named after its content, so another rule of the same name never replaces it. */
function keepRuleFile(name: string, text: string): string {
  // Loading this takes milliseconds, which the screen's start should not wait for.
  const { createHash }: typeof Crypto = require('node:crypto');
  const digest = createHash('sha256').update(text).digest('hex').slice(0, DIGEST_LENGTH);
  const path = join(makeStateFolder('rules', digest), `${name}.rule`);
  explained(`Cannot save ${path}`, () => replaceFile(path, Buffer.from(text)));
  return path;
}

/** cmd.exe knows only double quotes, which no rule or Windows path holds. PowerShell takes a bare comma for a list. */
function shellWord(text: string): string {
  if (process.platform === 'win32') return /^[\w/.+-]+$/.test(text) ? text : `"${text}"`;
  return /^[\w/,.+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
