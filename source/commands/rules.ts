import { LifeError } from '../base/errors';
import { quoted } from '../base/text';
import { FAMILY_NAMES, type RuleEntry, searchRules } from '../rules/names';
import { print, printJson } from '../terminal/standard-streams';
import type { Options } from './command-line/flag';
import { RESULT } from './command-line/groups';

export const HELP = `life rules [WORD]
Lists the best-known rules by name. A word searches hundreds of names more.`;

export const FLAGS = { json: RESULT.json };

export function run(words: readonly string[], options: Options<typeof FLAGS>): void {
  const query = words.join(' ');
  const entries = searchRules(query);
  if (options.json) printJson(entries);
  else if (entries.length > 0) print(listing(entries));
  else throw new LifeError(`No built-in rule matches ${quoted(query)}. Run life rules for a list.`);
}

function listing(entries: readonly RuleEntry[]): string {
  const nameWidth = Math.max(...entries.map(({ name }) => name.length));
  const section = (family: RuleEntry['family']) => {
    const members = entries.filter((entry) => entry.family === family);
    const ruleWidth = Math.max(...members.map(({ rule, description }) => (description ? rule.length : 0)));
    const line = ({ name, rule, description }: RuleEntry) =>
      `  ${name.padEnd(nameWidth)}  ${rule.padEnd(ruleWidth)}  ${description}`.trimEnd();
    return `${FAMILY_NAMES[family]}\n${members.map(line).join('\n')}\n`;
  };
  return [...new Set(entries.map(({ family }) => family))].map(section).join('\n');
}
