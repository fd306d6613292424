import { useMemo } from 'react';
import type { Timeline } from '../timeline/timeline';
import { HintLine } from './bars/hint-line';
import { StatusBar } from './bars/status-bar';
import type { Host, Settings } from './host';
import { panelRowsIn, rowsAboveBars } from './layout';
import { OpenPanel } from './open-panel';
import { useControls } from './session/use-controls';
import { useSimulation } from './session/use-simulation';
import { DisplayStyleContext, displayStyle } from './shared/display-style';
import { useFollowing } from './watch/use-following';
import { useScreensaver } from './watch/use-screensaver';
import { WorldView } from './watch/world-view';

interface Props {
  readonly timeline: Timeline;
  readonly settings: Settings;
  readonly host: Host;
}

/** The whole screen: the world, a panel if one is open, the status bar and the hint line. */
export function App({ timeline, settings, host }: Props) {
  const { session, state, playback } = useSimulation(timeline, settings, host);
  useControls(session, state);
  useFollowing(session, state, playback);
  useScreensaver(session, playback);

  const { mode, size, theme, background, isAscii, graphics, isScreensaver } = state;
  const style = useMemo(
    () => displayStyle({ theme, level: settings.colorLevel, background }, isAscii, graphics !== 'blocks'),
    [theme, settings.colorLevel, background, isAscii, graphics],
  );

  const rows = rowsAboveBars(size, isScreensaver);
  const panelRows = panelRowsIn(rows, mode.kind);

  // Ink's root is a column already. A <Box> here would change with every frame, and so would be laid out again.
  return (
    <DisplayStyleContext value={style}>
      {rows > panelRows && <WorldView playback={playback} state={state} />}
      {panelRows > 0 && <OpenPanel session={session} state={state} playback={playback} rows={panelRows} />}
      {!isScreensaver && <StatusBar playback={playback} state={state} />}
      {!isScreensaver && size.rows > 1 && <HintLine playback={playback} state={state} />}
    </DisplayStyleContext>
  );
}
