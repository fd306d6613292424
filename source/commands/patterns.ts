import { LifeError } from '../base/errors';
import type { Entry } from '../catalog/catalog';
import { nearestNames, searchCatalog } from '../catalog/search';
import { print, printJson } from '../terminal/standard-streams';
import type { Options } from './command-line/flag';
import { RESULT } from './command-line/groups';

export const HELP = `life patterns [WORD]
Lists the built-in patterns, or those that match a name, a group or a finder.`;

export const FLAGS = { json: RESULT.json };

export function run(words: readonly string[], options: Options<typeof FLAGS>): void {
  const query = words.join(' ');
  const entries = searchCatalog(query);
  if (options.json) {
    printJson(entries.map(({ name, group, finder, description }) => ({ name, group, finder, description })));
  } else if (entries.length > 0) {
    print(listing(entries));
  } else {
    const nearest = nearestNames(query);
    const hint =
      nearest.length > 0 ? `Nearest names: ${nearest.join(', ')}.` : 'Run life patterns to see them all.';
    throw new LifeError(`No built-in pattern matches "${query}". ${hint}`);
  }
}

function listing(entries: readonly Entry[]): string {
  const width = Math.max(...entries.map(({ name }) => name.length));
  const line = ({ name, description, finder }: Entry) =>
    `  ${name.padEnd(width)}  ${description}${finder ? ` (${finder})` : ''}\n`;
  const section = (group: string) =>
    `${group}\n${entries
      .filter((entry) => entry.group === group)
      .map(line)
      .join('')}`;
  return [...new Set(entries.map(({ group }) => group))].map(section).join('\n');
}
