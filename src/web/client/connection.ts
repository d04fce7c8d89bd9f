import type { io as connectTo, Socket } from 'socket.io-client';
import type { ToPage, ToServer } from '../protocol.js';

// From the plain script that the page loads first.
declare const io: typeof connectTo;

export const socket: Socket<ToPage, ToServer> = io({
  path: new URL('socket.io', location.href).pathname,
  transports: ['websocket'],
});

/** Resolves once the message has had its effect: with null, or with the reason why it had none. */
export function send<Name extends keyof ToServer>(
  name: Name,
  message: Parameters<ToServer[Name]>[0],
): Promise<string | null> {
  const lost = 'The page has no connection to askmason.';
  // Otherwise the message would wait, and surprise the architect after a reconnection.
  if (!socket.connected) return Promise.resolve(lost);
  return (socket as Socket).emitWithAck(name as string, message).catch(() => lost);
}
