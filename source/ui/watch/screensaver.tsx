import { useEffect } from 'react';
import type { PlaybackState } from '../../player/playback-state';
import type { Session } from '../session/session';
import { newSoup } from './soup';

interface Props {
  readonly session: Session;
  readonly playback: PlaybackState;
}

/** How long the ash is left to be looked at. */
const ASH_SHOWN_MS = 3000;

/** Takes the place of the bars. It sows a fresh soup shortly after each one settles, or is stopped by a limit. */
export function Screensaver({ session, playback: { findings, isRunning, frame } }: Props) {
  const finished = findings.verdict || findings.growth || !isRunning ? frame.start : undefined;
  useEffect(() => {
    if (!finished) return undefined;
    const timer = setTimeout(() => {
      session.player.cancel();
      newSoup(session);
      session.player.time.play();
    }, ASH_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [session, finished]);
  return null;
}
