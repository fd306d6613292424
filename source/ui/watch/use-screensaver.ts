import { useEffect } from 'react';
import type { PlaybackState } from '../../player/playback-state';
import type { Session } from '../session/session';
import { newSoup } from './soup';

/** How long the ash is left to be looked at. */
const ASH_SHOWN_MS = 3000;

/** As a screensaver, sows a fresh soup shortly after each one settles, or is stopped by a limit. */
export function useScreensaver(session: Session, { findings, isRunning, frame }: PlaybackState): void {
  const finished =
    session.settings.isScreensaver && (findings.verdict || findings.growth || !isRunning)
      ? frame.start
      : undefined;
  useEffect(() => {
    if (!finished) return undefined;
    const timer = setTimeout(() => {
      session.player.cancel();
      newSoup(session);
      session.player.time.play();
    }, ASH_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [session, finished]);
}
