import { COMMANDS, commandNameIn } from './source/commands/command-line/commands';
import { parse } from './source/commands/command-line/parse';
import * as watch from './source/commands/watch';
import { exit } from './source/terminal/exit';
import { reportFailure } from './source/terminal/failure';

async function main(argv: readonly string[]): Promise<void> {
  const name = await commandNameIn(argv);
  const command = name ? await COMMANDS[name].load() : watch;
  const request = await parse(argv, name, command.FLAGS);
  if (request.kind === 'run') await command.run(request.words, request.options);
  else await (await import('./source/commands/help')).run(request.words);
}

// A write past `ulimit -f` should only fail. The exit hooks of Ink and of a tally's lock make this signal fatal
// unless it has another listener.
process.on('SIGXFSZ', () => {});

main(process.argv.slice(2)).catch(reportFailure).finally(exit);
