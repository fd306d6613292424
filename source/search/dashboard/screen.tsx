import { printable } from '../../base/text';
import { Board } from '../../cells/board';
import { catagolueSoup } from '../../cells/catagolue-soup';
import { rescue } from '../../storage/rescue';
import { reportFailure } from '../../terminal/failure';
import type { Ending } from '../../terminal/lifecycle';
import { warn } from '../../terminal/standard-streams';
import { patternStart } from '../../timeline/start';
import { Timeline, type TimelineBudget } from '../../timeline/timeline';
import type { Host, Settings } from '../../ui/host';
import type { SearchRun } from '../search-run';
import { SearchApp } from './search-app';

/** Starts a search, and gives the Ink tree that shows it, with what is to be saved and printed when the program ends. */
export function dashboardScreen(run: SearchRun, settings: Settings, budget: TimelineBudget) {
  const { root, rule, symmetry } = run.plan.settings;
  let played: Timeline | undefined;
  const timelineOf = (soup: number) => {
    const board = Board.of(catagolueSoup(root + soup, symmetry));
    played = new Timeline(patternStart({ board, rule, name: `Soup ${printable(root + soup)}` }), budget);
    return played;
  };
  const source = { isEndless: run.plan.isEndless, outcome: run.run(), progress: run.progress };
  return {
    colorLevel: settings.colorLevel,
    tree: (host: Host) => (
      <SearchApp source={source} settings={settings} host={host} timelineOf={timelineOf} />
    ),
    onEnding(ending: Ending) {
      const printTally = run.conclude();
      const rescued = played && ending.cause !== 'quit' ? rescue(played.rescue()) : [];
      return () => {
        printTally();
        if (ending.cause === 'crash') reportFailure(ending.error);
        for (const line of rescued) warn(line);
      };
    },
  };
}
