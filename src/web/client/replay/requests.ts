import type { PlaybackState } from '../../../replay/playback.js';
import type { Summary } from '../../../replay/replay.js';
import type { Frame, GameList, Point, Script } from '../../replay-protocol.js';

interface Answers {
  games: GameList;
  search: string[];
  script: Script;
  summary: Summary;
  point: Point;
  frame: Frame;
}

export const LOST = 'The page has no connection to askmason.';
const RETRY_MS = 500;

async function request<Answer>(path: string, settings?: RequestInit): Promise<Answer> {
  for (;;) {
    const response = await fetch(`replay/${path}`, settings).catch(() => undefined);
    const answer = await response?.json().catch(() => undefined);
    if (response?.ok && answer) return answer;
    if (response?.status !== 429) throw new Error(answer?.error ?? LOST);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

export const get = <Name extends keyof Answers>(name: Name, query: object = {}): Promise<Answers[Name]> =>
  request(`${name}?${new URLSearchParams(query as Record<string, string>)}`);

export const sendPlayback = (body: PlaybackState): Promise<{ revision: number }> =>
  request('acting', { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) });
