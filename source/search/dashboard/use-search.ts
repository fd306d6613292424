import { useEffect, useState } from 'react';
import type { SearchProgress } from '../workers/dispatcher';

const REFRESH_MS = 500;

/** A search, as the screen is given it. */
export interface SearchSource {
  readonly isEndless: boolean;
  readonly outcome: Promise<'finished' | 'failed'>;
  progress(): SearchProgress;
}

export interface SearchView extends SearchProgress {
  readonly isEndless: boolean;
  readonly status: 'searching' | 'finished' | 'failed';
}

/** Looks at a search twice a second, however many threads report to it, and at once when it ends. */
export function useSearch(source: SearchSource): SearchView {
  const [progress, setProgress] = useState(source.progress);
  const [status, setStatus] = useState<SearchView['status']>('searching');
  useEffect(() => {
    const refresh = () => setProgress(source.progress());
    const timer = setInterval(refresh, REFRESH_MS);
    source.outcome.then((outcome) => {
      refresh();
      setStatus(outcome);
    });
    return () => clearInterval(timer);
  }, [source]);
  return { ...progress, isEndless: source.isEndless, status };
}
