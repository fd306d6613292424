import { isTerminal, STDERR, STDIN, STDOUT } from '../terminal/standard-streams';
import type { Options } from './options/options';
import { SearchJob } from './search/job';
import { planOf } from './search/plan';
import { withDashAsJson } from './search/report';

/** `life search`: counts the objects that soups leave. */
export async function run(words: readonly string[], given: Options): Promise<void> {
  const options = withDashAsJson(given);
  const stopSignals: NodeJS.Signals[] = ['SIGINT', 'SIGTERM'];
  // Node undoes what nohup asks for, so that is known only by the streams, none of which it leaves on a terminal.
  if ([STDIN, STDOUT, STDERR].some(isTerminal)) stopSignals.push('SIGHUP');
  else process.on('SIGHUP', () => {});

  const job = new SearchJob(await planOf(words, options), options);
  if (isTerminal(STDOUT) && process.env.TERM !== 'dumb' && !options.json && !options.print) {
    const { showDashboard } = await import('./search/dashboard');
    return showDashboard(job, options);
  }

  for (const signal of stopSignals) {
    process.on(signal, () => {
      try {
        job.conclude()();
      } finally {
        // Dying by the signal tells a script or a scheduler that the range is not finished.
        process.removeAllListeners(signal);
        process.kill(process.pid, signal);
      }
    });
  }
  await job.run();
  job.conclude()();
}
