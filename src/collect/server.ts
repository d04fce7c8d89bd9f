import { setTimeout } from 'node:timers/promises';
import express from 'express';
import { z } from 'zod';
import { actionsSchema } from '../../agent/dialog/parse-turn.js';
import { InputError } from '../../agent/input/errors.js';
import { FACINGS } from '../../agent/world/cell.js';
import { toVersion1 } from '../../agent/world/version-1.js';
import { RateLimit } from '../web/rate-limit.js';
import { typedText } from '../web/schemas.js';
import { type PageSettings, type RunningPage, Site, sendPublicFile } from '../web/site.js';
import { MODES } from './game.js';
import type { Pool } from './pool.js';

/** Room for about 4,000 actions. */
const MAX_BODY = '200kb';
/** A worker who asks for a turn while Mason decides their own game would rather go on with that game. */
const OWN_GAME_WAIT_MS = 2000;
const text = typedText(1000);
const ticket = z.string().max(64);
const WORKER_FAULT = 'A worker id has 1 to 64 letters, digits and any of . _ @ + -';

const claimSchema = z.object({
  mode: z.enum(MODES, 'The link must have mode=multi or mode=single.'),
  worker: z
    .string(WORKER_FAULT)
    .trim()
    .regex(/^[\w.@+-]{1,64}$/, WORKER_FAULT)
    // Left as printed, it would make a whole crowd one worker.
    .refine((id) => id !== 'WORKER_ID', 'Replace WORKER_ID in the link with the id of a worker.'),
  role: z.enum(['architect', 'builder'], 'The link may have role=architect or role=builder.').optional(),
});

const submitSchema = z.object({
  ticket,
  move: z.discriminatedUnion('kind', [
    z.object({
      kind: z.literal('instruct'),
      text,
      view: z.enum([...FACINGS, 'top']),
      actions: actionsSchema.default([]),
    }),
    z.object({ kind: z.literal('complete') }),
    z.object({ kind: z.literal('build'), actions: actionsSchema }),
    z.object({ kind: z.literal('ask'), text }),
  ]),
});

function parsed<Schema extends z.ZodType>(schema: Schema, body: unknown): z.output<Schema> {
  const result = schema.safeParse(body);
  if (!result.success) throw new InputError(result.error.issues[0]!.message);
  return result.data;
}

/** Serves the task page. Closing it leaves the pool's store open. */
export async function startCollecting(pool: Pool, settings: PageSettings): Promise<RunningPage> {
  const site = new Site(settings, { embeddable: true });
  // Generous, since behind a proxy all workers share one address.
  const limit = new RateLimit(100, 10);

  site.routes.get('/', sendPublicFile('task.html'));
  site.routes.use('/api', (request, response, next) => {
    if (limit.allows(request.ip ?? '')) next();
    else response.status(429).json({ error: 'That was too fast. Wait a moment, then try again.' });
  });
  site.routes.use('/api', express.json({ limit: MAX_BODY }));
  site.routes.post('/api/standing', (request, response) => {
    response.json(toVersion1(pool.standing(parsed(claimSchema, request.body))));
  });
  site.routes.post('/api/claim', async (request, response) => {
    const claim = parsed(claimSchema, request.body);
    void pool.mason?.catchUp();
    const ownGame = pool.mason?.workFor(claim.worker, claim.mode);
    if (ownGame) await Promise.race([ownGame, setTimeout(OWN_GAME_WAIT_MS, undefined, { ref: false })]);
    if (response.destroyed) return;
    const task = pool.claim(claim);
    response.json(toVersion1({ ...pool.standing(claim), task }));
  });
  site.routes.post('/api/submit', (request, response) => {
    const { ticket, move } = parsed(submitSchema, request.body);
    response.json(toVersion1(pool.submit(ticket, { actions: [], ...move })));
    void pool.mason?.catchUp();
  });
  site.routes.post('/api/give-back', (request, response) => {
    pool.giveBack(parsed(z.object({ ticket }), request.body).ticket);
    response.json({});
  });

  const url = await site.open();
  void pool.mason?.catchUp();
  return {
    url,
    close() {
      pool.mason?.stop();
      return site.close();
    },
  };
}
