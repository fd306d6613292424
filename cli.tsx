import { parseCommandLine } from './source/commands/options/flags';
import { readOptions } from './source/commands/options/options';
import * as draw from './source/commands/watch/draw';
import * as watch from './source/commands/watch/watch';
import { exit } from './source/terminal/exit';
import { reportFailure } from './source/terminal/failure';

/** What plain `life` does not need is imported only when it is asked for, and the text modes never load React. */
const COMMANDS = {
  advance: () => import('./source/commands/advance'),
  draw: () => draw,
  help: () => import('./source/commands/help'),
  identify: () => import('./source/commands/identify'),
  patterns: () => import('./source/commands/patterns'),
  prompt: () => import('./source/commands/prompt'),
  rules: () => import('./source/commands/rules'),
  search: () => import('./source/commands/search'),
  census: () => import('./source/commands/census'),
  watch: () => watch,
};

async function main(): Promise<void> {
  const commandLine = await parseCommandLine(process.argv.slice(2));
  const options = readOptions(commandLine);
  const { run } = await COMMANDS[commandLine.command]();
  await run(commandLine.words, options);
}

main().catch(reportFailure).finally(exit);
