import type { Pace } from '../../player/pace';
import { isBounded } from '../../rules/edges';
import { showsAny } from '../../view/camera';
import { hasCursor } from '../session/modes';
import type { Command } from '../session/session';

export const playOrPause: Command = ({ store, player }) => {
  store.dispatch({ type: 'editingEnded' });
  if (player.time.isMoving) player.time.pause();
  else player.time.play();
};

export function stepBy(generations: bigint): Command {
  return ({ player }) => player.time.stepBy(generations);
}

export function changePace(change: (pace: Pace) => Pace): Command {
  return ({ player }) => player.time.setPace(change(player.state.pace));
}

/** A view that the user has set stays, unless the start could not be made out in it. */
export const rewind: Command = ({ store, player }) => {
  const { start } = player.state.frame;
  player.time.goTo(start.snapshot.generation);
  const { frame } = player.state;
  const box =
    frame.generation === start.snapshot.generation ? player.frames.liveBox() : start.snapshot.board.bounds();
  const { camera, viewport, following } = store.state;
  const hasMovedByItself =
    following === 'activity' &&
    !isBounded(frame.edges) &&
    !hasCursor(store.state) &&
    !start.snapshot.board.isEmpty;
  if (box && (hasMovedByItself || !showsAny(camera, viewport, box)))
    store.dispatch({ type: 'fitted', box, isSoup: start.soup !== undefined });
};
