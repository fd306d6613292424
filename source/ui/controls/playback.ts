import { LifeError } from '../../engine/errors';
import { DEFAULT_PERCENT, randomSeed } from '../../engine/soup';
import { soupStart } from '../../engine/start';
import type { Timeline } from '../../timeline/timeline';
import { soupSizeIn } from '../layout';
import type { Pace } from '../simulation/pace';
import { type Command, changeTimeline, tell } from './session';

export const playOrPause: Command = ({ store, simulation }) => {
  if (store.state.mode.kind === 'edit') store.dispatch({ type: 'left' });
  simulation.playOrPause();
};

export function stepBy(generations: bigint): Command {
  return ({ simulation }) => simulation.stepBy(generations);
}

export function changePace(change: (pace: Pace) => Pace): Command {
  return ({ simulation }) => simulation.setPace(change(simulation.moment.pace));
}

export const rewind: Command = ({ simulation }) =>
  simulation.goTo(simulation.timeline.start.snapshot.generation);

/** A soup like the last; or after a pattern, one that fills its world, or else the window. */
export const newSoup: Command = (session) => {
  const { store, simulation, settings } = session;
  const { start, world } = simulation.timeline;
  const isPlane = world.edges.kind === 'infinite';
  const window = soupSizeIn(store.state.viewport);
  const { width, height } = settings.isScreensaver
    ? (settings.soupSize ?? window)
    : isPlane
      ? (start.soup ?? window)
      : world.edges;
  const soup = { width, height, percent: start.soup?.percent || DEFAULT_PERCENT, seed: randomSeed() };
  const edges = isPlane
    ? start.soup
      ? world.edges
      : ({ kind: 'torus', width, height } as const)
    : { ...world.edges, width, height };
  changeTimeline(session, (timeline) => void timeline.restart(soupStart(soup, world.rule, edges)));
};

function retrace(what: string, move: (timeline: Timeline) => bigint | undefined): Command {
  return (session) =>
    changeTimeline(session, (timeline) => {
      const generation = move(timeline);
      if (generation === undefined) throw new LifeError(`There is nothing to ${what}.`);
      return generation;
    });
}

export const undo = retrace('undo', (timeline) => timeline.undo());
export const redo = retrace('redo', (timeline) => timeline.redo());

export const fit: Command = (session) => {
  const box = session.simulation.timeline.world.bounds() ?? session.store.state.arena;
  if (box) session.store.dispatch({ type: 'fitted', box });
  else tell(session, 'The world is empty, so there is nothing to fit.');
};

export const toggleFollowing: Command = (session) => {
  session.store.dispatch({ type: 'followingToggled' });
  const isOn = session.store.state.following === 'pattern';
  if (isOn) fit(session);
  tell(session, isOn ? 'Keeping the pattern in view. F stops.' : 'No longer keeping the pattern in view.');
};

export const nextTheme: Command = (session) => {
  session.store.dispatch({ type: 'themeCycled' });
  tell(session, `Theme: ${session.store.state.theme}`);
};

/** Esc stops long work if there is any, and otherwise leaves the mode. */
export const cancel: Command = ({ store, simulation }) => {
  if (simulation.moment.journey) simulation.pause();
  else store.dispatch({ type: 'left' });
};

export const quit: Command = ({ store, simulation, host }) => {
  if (simulation.timeline.hasUnsavedEdits) store.dispatch({ type: 'entered', mode: { kind: 'confirmQuit' } });
  else host.quit('quit');
};
