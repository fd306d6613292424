import type { Pace } from '../simulation/pace';
import type { Command } from './session';

export const playOrPause: Command = ({ store, simulation }) => {
  store.dispatch({ type: 'editingEnded' });
  if (simulation.isMoving) simulation.pause();
  else simulation.play();
};

export function stepBy(generations: bigint): Command {
  return ({ simulation }) => simulation.stepBy(generations);
}

export function changePace(change: (pace: Pace) => Pace): Command {
  return ({ simulation }) => simulation.setPace(change(simulation.moment.pace));
}

export const rewind: Command = ({ simulation }) =>
  simulation.goTo(simulation.timeline.start.snapshot.generation);
