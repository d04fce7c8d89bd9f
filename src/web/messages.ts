import type { Socket } from 'socket.io';
import type { z } from 'zod';
import { messageOf } from '../../agent/input/errors.js';
import type { Done, ToPage, ToServer } from './protocol.js';
import type { RateLimit } from './rate-limit.js';

export type PageSocket = Socket<ToServer, ToPage>;

/** Handles one kind of message from a page: limits its rate, checks its shape, and reports how it went. */
export function onMessage<Message>(
  socket: PageSocket,
  limit: RateLimit,
  name: keyof ToServer,
  schema: z.ZodType<Message>,
  act: (message: Message) => Promise<void>,
): void {
  socket.on(name, async (message: unknown, acknowledge: unknown) => {
    const done: Done = typeof acknowledge === 'function' ? (acknowledge as Done) : () => {};
    // By address, since a limit for each connection would end at a reconnection.
    if (!limit.allows(socket.handshake.address)) return done('That was too fast. Wait a moment, then try again.');
    const parsed = schema.safeParse(message);
    if (!parsed.success) return done(parsed.error.issues[0]!.message);
    try {
      await act(parsed.data);
      done(null);
    } catch (error) {
      done(messageOf(error));
    }
  });
}
