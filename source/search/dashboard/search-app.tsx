import { useEffect, useMemo, useState } from 'react';
import type { TerminalEvent } from '../../terminal/events';
import type { Timeline } from '../../timeline/timeline';
import { App } from '../../ui/app';
import { DisplayStyleContext, displayStyle } from '../../ui/components/display-style';
import type { Host, Settings } from '../../ui/host';
import { Dashboard } from './dashboard';
import { type SearchSource, useSearch } from './use-search';

interface Props {
  readonly source: SearchSource;
  readonly settings: Settings;
  readonly host: Host;
  /** Makes the world of one of the search's soups. */
  timelineOf(soup: number): Timeline;
}

/** The screen of `life search`: the dashboard, or the player with one of its soups, while the search goes on. */
export function SearchApp({ source, settings, host, timelineOf }: Props) {
  const view = useSearch(source);
  const { size, isAscii, background } = useTerminal(host, settings);
  const [chosen, setChosen] = useState<string>();
  const [timeline, setTimeline] = useState<Timeline>();

  // A search that ends by itself gives the shell back, unless someone is looking through its finds.
  const isDone = view.status !== 'searching' && chosen === undefined;
  useEffect(() => {
    if (isDone) host.quit('quit');
  }, [isDone, host]);

  const playerHost = useMemo<Host>(
    () => ({
      ...host,
      quit: (cause) => (cause === 'quit' ? setTimeline(undefined) : host.quit(cause)),
      subscribe(listener) {
        // The terminal told its colour before the player was there to hear it.
        if (background) listener(background);
        return host.subscribe(listener);
      },
    }),
    [host, background],
  );
  const { theme, colorLevel: level, graphics } = settings;
  const style = useMemo(
    () => displayStyle({ theme, level, background: background?.color }, isAscii, graphics !== 'blocks'),
    [theme, level, background, isAscii, graphics],
  );

  if (timeline) {
    const notice = { tone: 'info', text: 'q goes back to the search' } as const;
    return <App timeline={timeline} settings={{ ...settings, size, isAscii, notice }} host={playerHost} />;
  }
  return (
    <DisplayStyleContext value={style}>
      <Dashboard
        view={view}
        size={size}
        host={host}
        chosen={chosen}
        onChoose={setChosen}
        onPlay={(soup) => setTimeline(timelineOf(soup))}
      />
    </DisplayStyleContext>
  );
}

/** What the terminal has said of itself. */
function useTerminal(host: Host, settings: Settings) {
  const [size, setSize] = useState(settings.size);
  const [isAscii, setIsAscii] = useState(settings.isAscii);
  const [background, setBackground] = useState<Extract<TerminalEvent, { type: 'background' }>>();
  useEffect(
    () =>
      host.subscribe((event) => {
        if (event.type === 'resize') setSize(event.size);
        if (event.type === 'wideBlocks') setIsAscii(true);
        if (event.type === 'background') setBackground(event);
      }),
    [host],
  );
  return { size, isAscii, background };
}
