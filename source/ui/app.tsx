import { useCallback, useMemo } from 'react';
import type { Timeline } from '../timeline/timeline';
import { HintLine } from './bars/hint-line';
import { StatusBar } from './bars/status-bar';
import { DisplayStyleContext, displayStyle } from './components/display-style';
import { HelpPanel } from './help/help-panel';
import type { Host, Settings } from './host';
import { InfoPanel } from './info/info-panel';
import { panelRowsIn, rowsAboveBars } from './layout';
import { ListPanel } from './library/list-panel';
import { isList } from './library/state';
import { gridModeOf } from './session/modes';
import { useControls } from './session/use-controls';
import { useSimulation } from './session/use-simulation';
import { Screensaver } from './watch/screensaver';
import { useSoupForPixels } from './watch/soup';
import { useFollowing } from './watch/use-following';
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
  useSoupForPixels(session, state);

  const { mode, cursor, size, theme, background, isAscii, graphics, isScreensaver } = state;
  const { rule } = playback.frame;
  const style = useMemo(
    () => displayStyle({ theme, level: settings.colorLevel, background }, isAscii, graphics !== 'blocks'),
    [theme, settings.colorLevel, background, isAscii, graphics],
  );

  const rows = rowsAboveBars(size, isScreensaver);
  const panelRows = panelRowsIn(rows, mode.kind);
  // What a panel is given keeps its identity, so that a frame redraws no panel that is unchanged.
  const panelSize = useMemo(() => ({ columns: size.columns, rows: panelRows }), [size.columns, panelRows]);
  const onOverscroll = useCallback(
    (to: number) => session.store.dispatch({ type: 'scrolled', to }),
    [session],
  );
  const panel = { size: panelSize, onOverscroll };

  // Ink's root is a column already. A <Box> here would change with every frame, and so would be laid out again.
  return (
    <DisplayStyleContext value={style}>
      {rows > panelRows && <WorldView playback={playback} state={state} />}
      {panelRows > 0 && (
        <>
          {isList(mode) && <ListPanel mode={mode} session={session} size={panelSize} />}
          {mode.kind === 'info' && <InfoPanel mode={mode} playback={playback} cursor={cursor} {...panel} />}
          {mode.kind === 'help' && (
            <HelpPanel mode={mode} rule={rule} from={gridModeOf(state).kind} {...panel} />
          )}
        </>
      )}
      {isScreensaver ? (
        <Screensaver session={session} playback={playback} />
      ) : (
        <StatusBar playback={playback} state={state} />
      )}
      {!isScreensaver && size.rows > 1 && <HintLine playback={playback} state={state} />}
    </DisplayStyleContext>
  );
}
