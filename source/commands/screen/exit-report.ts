// What is saved and said as the screen ends.
import { isBounded } from '../../rules/edges';
import { rescue } from '../../storage/rescue';
import type { LastView } from '../../storage/resume';
import { forgetOlderWorld, keepForResume } from '../../storage/resume';
import { reportFailure } from '../../terminal/failure';
import type { Ending } from '../../terminal/lifecycle';
import { print, warn } from '../../terminal/standard-streams';
import type { Segment } from '../../timeline/segment';
import type { Timeline } from '../../timeline/timeline';
import { fitsWindow, printSnapshot } from '../output/printed-run';
import { replayCommandOf } from './replay-command';

/** Keeps what must be kept as the screen begins to close, and returns what prints the report once it has closed. */
export function exitReport(
  ending: Ending,
  timeline: Timeline,
  view: LastView | undefined,
  isClassic: boolean,
): () => void {
  const { world, segment } = timeline;
  const isAsked = ending.cause === 'quit' || ending.cause === 'interrupt';
  const isPrinted = isAsked && isClassic && isBounded(world.edges) && fitsWindow(world.edges);
  const printed = isPrinted ? world.snapshot() : undefined;
  const news = view?.notice ? [view.notice.text] : [];
  // A crash may have left the world half stepped.
  if (view && ending.cause === 'crash') forgetOlderWorld();
  else if (view) news.push(...keepForResume(world, segment.credits, view));
  // The rescue moves the present, so it comes after all that looks at the world.
  if (ending.cause !== 'quit') news.push(...rescue(timeline.rescue()));
  return () => {
    if (ending.cause === 'crash') reportFailure(ending.error);
    if (printed) printSnapshot(printed);
    if (isAsked) printReplayCommand(segment);
    for (const line of news) warn(line);
  };
}

function printReplayCommand(segment: Segment): void {
  try {
    const command = replayCommandOf(segment);
    if (command) print(`Play this soup again: ${command}\n`);
  } catch (error) {
    warn(`There is no command to play this soup again. ${(error as Error).message}`);
  }
}
