import express, { type ErrorRequestHandler, type RequestHandler } from 'express';
import { InputError } from '../../agent/input/errors.js';
import { type LiveGame, MAX_SCHEMATIC_BYTES } from '../game/live-game.js';
import { RateLimit } from './rate-limit.js';
import { typedText } from './schemas.js';
import type { Site } from './site.js';

const nameSchema = typedText(255);

const explainSize: ErrorRequestHandler = (error: { status?: number }, _request, response, next) => {
  if (error.status !== 413) return next(error);
  response.status(413).json({ error: `A schematic can be at most ${MAX_SCHEMATIC_BYTES / 1e6} MB.` });
};

/** Takes a schematic as the body of `POST schematics?name=FILE`, and has the game load it. */
export function serveUploads({ routes }: Site, game: LiveGame): void {
  const limit = new RateLimit(6, 0.2);
  const check: RequestHandler = (request, _response, next) => {
    if (!limit.allows(request.ip ?? '')) throw new InputError('That was too fast. Wait a moment, then try again.');
    if (game.state().activity === 'disconnected') throw new InputError('Mason is not connected to the world.');
    next();
  };
  const load: RequestHandler = async (request, response) => {
    const name = nameSchema.safeParse(request.query.name).data;
    if (!name) throw new InputError("Give the file's name as ?name=.");
    if (!request.body?.length) throw new InputError('That file is empty.');
    response.json({ name: await game.upload(name, request.body) });
  };
  routes.post('/schematics', check, express.raw({ type: () => true, limit: MAX_SCHEMATIC_BYTES }), load, explainSize);
}
