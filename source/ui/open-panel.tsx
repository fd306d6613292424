import { useCallback, useMemo } from 'react';
import type { PlaybackState } from '../player/playback-state';
import { HelpPanel } from './help/help-panel';
import { InfoPanel } from './info/info-panel';
import { ListPanel } from './library/list-panel';
import { gridModeOf, isList } from './session/modes';
import type { Session } from './session/session';
import type { State } from './session/state';

interface Props {
  readonly session: Session;
  readonly state: State;
  readonly playback: PlaybackState;
  readonly rows: number;
}

/** The panel of the present mode. What it hands on keeps its identity, so a frame redraws no panel that is unchanged. */
export function OpenPanel({ session: { store, host }, state, playback, rows }: Props) {
  const { mode, cursor } = state;
  const { columns } = state.size;
  const size = useMemo(() => ({ columns, rows }), [columns, rows]);
  const onOverscroll = useCallback((to: number) => store.dispatch({ type: 'scrolled', to }), [store]);
  if (isList(mode)) return <ListPanel mode={mode} size={size} files={host.files} />;
  if (!('scroll' in mode)) return null;
  const scrolling = { size, scroll: mode.scroll, onOverscroll };
  if (mode.kind === 'info')
    return <InfoPanel playback={playback} part={mode.part} cursor={cursor} {...scrolling} />;
  return (
    <HelpPanel rule={playback.frame.rule} from={gridModeOf(state).kind} notice={mode.notice} {...scrolling} />
  );
}
