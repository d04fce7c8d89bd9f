import type { io as connectTo, Socket } from 'socket.io-client';
import type { ToPage, ToServer } from '../protocol.js';

// From the plain script that the page loads first.
declare const io: typeof connectTo;

export const socket: Socket<ToPage, ToServer> = io({
  path: new URL('socket.io', location.href).pathname,
  transports: ['websocket'],
  auth: { updates: true },
});

const LOST = 'The page has no connection to askmason.';

/** Resolves once the message has had its effect: with null, or with the reason why it had none. */
export function send<Name extends keyof ToServer>(
  name: Name,
  message: Parameters<ToServer[Name]>[0],
): Promise<string | null> {
  // Otherwise the message would wait, and surprise the architect after a reconnection.
  if (!socket.connected) return Promise.resolve(LOST);
  return (socket as Socket).emitWithAck(name as string, message).catch(() => LOST);
}

/** Gives Mason a schematic to load. Resolves like `send`. */
export async function upload(file: File): Promise<string | null> {
  try {
    const response = await fetch(`schematics?${new URLSearchParams({ name: file.name })}`, {
      method: 'POST',
      body: file,
    });
    return response.ok ? null : ((await response.json()) as { error: string }).error;
  } catch {
    return LOST;
  }
}
