import meow from 'meow';
import { version } from './package.json';
import { reportFailure } from './source/commands/failure';
import { FLAGS, splitArguments } from './source/commands/flags';
import { HELP } from './source/commands/help';
import { optimizeLater } from './source/commands/optimizer';
import { readOptions } from './source/commands/options';
import { exit } from './source/terminal/exit';

/** Each command is imported only when it is asked for, so the text modes never load React. */
const COMMANDS = {
  advance: () => import('./source/commands/advance'),
  identify: () => import('./source/commands/identify'),
  patterns: () => import('./source/commands/patterns'),
  prompt: () => import('./source/commands/prompt'),
  watch: () => import('./source/commands/watch'),
};

async function main(): Promise<void> {
  const { command, words, flags } = splitArguments(process.argv.slice(2));
  const cli = meow({
    importMeta: import.meta,
    pkg: { name: 'life', version },
    argv: flags,
    flags: FLAGS,
    help: HELP,
    helpIndent: 0,
    description: false,
  });
  if (cli.flags.help) cli.showHelp(0);
  if (cli.flags.version) cli.showVersion();

  const options = readOptions(cli.flags, command);
  const { run } = await COMMANDS[command]();
  if (command !== 'watch') optimizeLater();
  await run(words, options);
}

main().catch(reportFailure).finally(exit);
