import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import express, { type Request, type RequestHandler } from 'express';
import { z } from 'zod';
import { checked } from '../../agent/dialog/parse-turn.js';
import { InputError, messageOf } from '../../agent/input/errors.js';
import type { LiveGame } from '../game/live-game.js';
import type { Library } from '../replay/library.js';
import type { Playback } from '../replay/playback.js';
import { questionCount } from '../replay/transcript.js';
import { serveBlockModels } from './block-models.js';
import { RateLimit } from './rate-limit.js';
import { frameOf, pointOf, scriptOf } from './replay-frames.js';
import type { Acting, GameList } from './replay-protocol.js';
import { type PageSettings, type RunningPage, Site, sendFile, sendPublicFile } from './site.js';
import { serveViewer, viewerOrigin } from './viewer-channel.js';

const gameQuery = z.object({ game: z.string() });
const turnQuery = gameQuery.extend({ turn: z.coerce.number().int().min(0) });
const playbackBody = turnQuery.extend({ playing: z.boolean() });
/** A build changes the world many times a second, and each message holds all its blocks. */
const ACTING_INTERVAL_MS = 100;

/** The folder of a package's browser build. Neither Plot nor d3 exports its `package.json`. */
const browserBuild = (entry: string): string => join(dirname(entry), '../dist');

/** An agent's failure is told to the page in the agent's own words. */
const answer =
  (make: (request: Request) => unknown): RequestHandler =>
  async (request, response) => {
    try {
      response.json(await make(request));
    } catch (error) {
      response.status(error instanceof InputError ? 400 : 500).json({ error: messageOf(error) });
    }
  };

/** Serves the Replay page at `replay`. The page asks for one turn at a time, so nothing is decided that nobody looks at. */
export function serveReplays({ routes }: Site, library: Library, isActed = false): void {
  const plot = createRequire(import.meta.url).resolve('@observablehq/plot');
  routes.get('/code/plot.js', sendFile(browserBuild(plot), 'plot.umd.min.js'));
  routes.get('/code/d3.js', sendFile(browserBuild(createRequire(plot).resolve('d3')), 'd3.min.js'));
  routes.get('/replay', sendPublicFile('replay.html'));

  const limit = new RateLimit(300, 100);
  routes.use('/replay/', (request, response, next) => {
    if (limit.allows(request.ip ?? '')) next();
    else response.status(429).json({ error: 'That was too fast. Wait a moment, then try again.' });
  });
  const replayOf = ({ query }: Request) => library.replay(checked(gameQuery, query).game);
  /** `beyond` is 1 where the game's end counts as a turn. */
  function turnOf(request: Request, beyond = 0): number {
    const { turn } = checked(turnQuery, request.query);
    if (turn >= replayOf(request).recording.turns.length + beyond) throw new InputError('There is no such turn.');
    return turn;
  }
  const gameList = (): GameList => ({
    games: [...library.list()].map(([name, recording]) => ({
      name,
      turns: recording.turns.length,
      questions: questionCount(recording),
      summary: library.knownSummary(recording),
    })),
    freeRun: library.freeRun,
    isActed,
  });
  const answers: Record<string, (request: Request) => unknown> = {
    games: gameList,
    search: ({ query }) => library.search(checked(z.object({ words: z.string() }), query).words),
    script: (request) => scriptOf(replayOf(request).recording),
    summary: ({ query }) => library.summary(checked(gameQuery, query).game),
    point: (request) => pointOf(replayOf(request), turnOf(request)),
    frame: (request) => frameOf(replayOf(request), turnOf(request, 1)),
  };
  for (const [name, make] of Object.entries(answers)) routes.get(`/replay/${name}`, answer(make));
}

/** Tells each page where the acting stands and what the world holds, as server-sent events. */
function serveActing({ routes }: Site, playback: Playback, game: LiveGame): void {
  function acting(): Acting {
    const { kind, zone: size, ground, blocks } = game.state();
    return {
      ...playback.state,
      revision: playback.revision,
      picture: { zone: kind === 'open' ? { size, ground } : undefined, blocks, actions: [] },
      viewerOrigin: viewerOrigin(game),
    };
  }
  let watchers = 0;
  game.events.setMaxListeners(0);
  routes.get('/replay/acting', (_request, response) => {
    let timer: NodeJS.Timeout | undefined;
    const send = () => {
      clearTimeout(timer);
      timer = undefined;
      response.write(`data: ${JSON.stringify(acting())}\n\n`);
    };
    const sendSoon = () => {
      timer ??= setTimeout(send, ACTING_INTERVAL_MS);
    };
    response.type('text/event-stream');
    send();
    watchers++;
    playback.events.on('change', send);
    game.events.on('change', sendSoon);
    response.on('close', () => {
      clearTimeout(timer);
      playback.events.off('change', send);
      game.events.off('change', sendSoon);
      if (--watchers === 0) playback.onUnwatched();
    });
  });
  routes.post(
    '/replay/acting',
    express.json({ limit: '4kb' }),
    answer(({ body }) => {
      playback.set(checked(playbackBody, body));
      return { revision: playback.revision };
    }),
  );
}

/** The page of `replay --live`: the Replay view alone, with the world in which it is acted out. */
export async function startReplayPage(
  playback: Playback,
  game: LiveGame,
  settings: PageSettings,
): Promise<RunningPage> {
  const site = new Site(settings);
  site.routes.get('/', sendPublicFile('replay.html'));
  serveReplays(site, playback.library, true);
  serveActing(site, playback, game);
  serveBlockModels(site);
  serveViewer(site, game);
  return { url: await site.open(), close: () => site.close() };
}
