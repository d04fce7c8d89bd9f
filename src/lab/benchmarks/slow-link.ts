import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

const LOOPBACK = '127.0.0.1';

function relay(from: Socket, to: Socket, delayMs: number): void {
  // Timers of one length fire in the order in which they were set.
  from.on('data', (bytes) => setTimeout(() => to.write(bytes), delayMs));
  from.on('close', () => setTimeout(() => to.destroy(), delayMs));
  from.on('error', () => from.destroy());
}

/** A port that leads to another on this machine, with half the round trip added in each direction. */
export async function openSlowLink(port: number, roundTripMs: number): Promise<{ port: number; close(): void }> {
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: LOOPBACK, port, noDelay: true });
    relay(near, far, roundTripMs / 2);
    relay(far, near, roundTripMs / 2);
  });
  await once(server.listen(0, LOOPBACK), 'listening');
  return { port: (server.address() as AddressInfo).port, close: () => void server.close() };
}
