import { print } from '../terminal/standard-streams';
import { helpFor } from './options/help';

/** `life help [COMMAND]`, and any command line with --help. */
export function run([command]: readonly string[]): void {
  print(helpFor(command));
}
