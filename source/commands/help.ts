import { print } from '../terminal/standard-streams';
import { COMMANDS } from './command-line/commands';
import { type Flags, spellingsOf } from './command-line/flag';
import * as watch from './watch';

export const HELP = `life help [COMMAND]
Shows a command's flags. life help watch has all those of life itself.`;

export const FLAGS = {};

const LABEL_WIDTH = 16;

export async function run([topic]: readonly string[]): Promise<void> {
  print(await helpFor(topic));
}

/** A command's page, or for any other word the overview. */
export async function helpFor(topic = ''): Promise<string> {
  const named = Object.hasOwn(COMMANDS, topic) ? await COMMANDS[topic].load() : undefined;
  const command = topic === 'watch' ? watch : named;
  return command ? `${command.HELP}\n\n${linesOf(command.FLAGS)}` : overview();
}

function overview(): string {
  const { rule, size, fps, theme, screensaver } = watch.FLAGS;
  const commands = Object.entries(COMMANDS).map(([name, { summary }]) => line(`life ${name}`, summary));
  return `Conway's Game of Life, full screen in a terminal.

${watch.HELP}

${linesOf({ rule, size, fps, theme, screensaver })}${line('life help watch', 'The other flags for watching')}
${commands.join('')}`;
}

function linesOf(flags: Flags): string {
  const lines = Object.entries(flags).map(([name, flag]) => {
    const spellings = flag.isOn ? `--no-${name}` : spellingsOf(name, flag).join(', ');
    return line(`${spellings} ${flag.value ?? ''}`, flag.help);
  });
  return lines.join('');
}

function line(label: string, help: string): string {
  return `  ${label.padEnd(LABEL_WIDTH)}${help}\n`;
}
