import { DEFAULT_MEMORY_BYTES } from '../../base/limits';
import { printable } from '../../base/text';
import { Board } from '../../cells/board';
import { catagolueSoup } from '../../cells/catagolue-soup';
import { SearchApp } from '../../search/dashboard/search-app';
import { rescue } from '../../storage/rescue';
import { reportFailure } from '../../terminal/failure';
import { warn } from '../../terminal/standard-streams';
import { patternStart } from '../../timeline/start';
import { Timeline } from '../../timeline/timeline';
import type { Options } from '../options/options';
import { showFullScreen } from '../screen/full-screen';
import { screenSettings } from '../screen/settings';
import type { SearchJob } from './job';

/** Runs a search behind its dashboard until the program ends. */
export async function showDashboard(job: SearchJob, options: Options): Promise<void> {
  // Here --memory is the search's, and the player keeps its usual limit.
  const { settings, budget } = screenSettings({
    ...options,
    givenMemoryBytes: undefined,
    memoryBytes: DEFAULT_MEMORY_BYTES,
  });
  const { root, rule, symmetry } = job.plan.settings;
  let played: Timeline | undefined;
  const timelineOf = (soup: number) => {
    const board = Board.of(catagolueSoup(root + soup, symmetry));
    played = new Timeline(patternStart({ board, rule, name: `Soup ${printable(root + soup)}` }), budget);
    return played;
  };

  const source = { isEndless: job.plan.isEndless, outcome: job.run(), progress: job.search.progress };
  await showFullScreen({
    colorLevel: settings.colorLevel,
    tree: (host) => <SearchApp source={source} settings={settings} host={host} timelineOf={timelineOf} />,
    onEnding(ending) {
      const printTally = job.conclude();
      const rescued = played && ending.cause !== 'quit' ? rescue(played.rescue()) : [];
      return () => {
        printTally();
        if (ending.cause === 'crash') reportFailure(ending.error);
        for (const line of rescued) warn(line);
      };
    },
  });
}
