import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, STATUS_CODES } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo, Socket } from 'node:net';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import express, { type ErrorRequestHandler, type RequestHandler, type Router } from 'express';
import { Server as SocketServer } from 'socket.io';
import { InputError, messageOf } from '../../agent/input/errors.js';
import { packagePath } from '../package-path.js';
import { isLoopback, refusal } from './guard.js';

export interface PageSettings {
  port: number;
  listen: string;
  /** The first segment of every path. It lives there, not in a cookie, so that it also works in another site's frame. */
  token?: string;
}

export interface RunningPage {
  url: string;
  close(): Promise<void>;
}

const MAX_SOCKET_MESSAGE_BYTES = 4096;

/** The one inline script, exactly as each page has it. */
const IMPORT_MAP = '{"imports":{"three":"./code/three/build/three.module.js","three/":"./code/three/"}}';
const IMPORT_MAP_HASH = createHash('sha256').update(IMPORT_MAP).digest('base64');

/** Lets a page load and contact nothing but this server. */
const contentPolicy = (ancestors?: string): string =>
  `default-src 'self' 'sha256-${IMPORT_MAP_HASH}'; img-src 'self' data:; base-uri 'none'; form-action 'self'${ancestors ? `; frame-ancestors ${ancestors}` : ''}`;

/** The path of a file in an installed dependency. */
export function dependencyPath(name: string, relative: string): string {
  return join(dirname(createRequire(import.meta.url).resolve(`${name}/package.json`)), relative);
}

/** Sends one file. The folder is named apart, because a dot in its path (`.nvm`) would otherwise hide the file. */
export const sendFile =
  (folder: string, name: string): RequestHandler =>
  (_request, response) =>
    response.sendFile(name, { root: folder });

export const sendPublicFile = (name: string): RequestHandler => sendFile(packagePath('src/web/public'), name);

const sendError: ErrorRequestHandler = (error: Error & { status?: number }, _request, response, _next) => {
  const status = error instanceof InputError ? 400 : (error.status ?? 500);
  if (status >= 500) console.error(`askmason: ${messageOf(error)}`);
  if (response.headersSent) response.destroy();
  else response.status(status).json({ error: error instanceof InputError ? error.message : STATUS_CODES[status] });
};

/** A guarded web server with the scripts and styles that all pages share. */
export class Site {
  readonly routes: Router = express.Router({ strict: true });
  readonly #settings: PageSettings;
  readonly #base: string;
  readonly #app = express();
  readonly #server = createServer(this.#app);
  readonly #socketServers: SocketServer[] = [];
  readonly #connections = new Set<Socket>();

  /** An `embeddable` site may be shown in another site's frame. */
  constructor(settings: PageSettings, { embeddable = false } = {}) {
    if (!settings.token && !isLoopback(settings.listen))
      throw new InputError(`Listening on ${settings.listen} needs a token; give one with --token`);
    this.#settings = settings;
    this.#base = settings.token ? `/${settings.token}/` : '/';
    this.#server.on('connection', (connection) => {
      this.#connections.add(connection);
      connection.on('close', () => this.#connections.delete(connection));
    });

    this.#app.disable('x-powered-by');
    this.#app.use((request, response, next) => {
      response.set({
        'Content-Security-Policy': contentPolicy(embeddable ? undefined : "'self'"),
        'Referrer-Policy': 'same-origin',
        'X-Content-Type-Options': 'nosniff',
      });
      const reason = refusal(request, settings.token);
      if (reason) response.status(403).type('text').send(reason);
      // The pages' relative addresses need the closing slash.
      else if (`${request.path}/` === this.#base) response.redirect(request.url.replace(request.path, this.#base));
      else next();
    });
    this.#app.use(this.#base, this.routes);
    this.#app.use((_request, response) => void response.status(404).type('text').send('There is no such page.'));
    this.#app.use(sendError);

    this.routes.use('/assets', express.static(packagePath('src/web/public/assets')));
    this.routes.use('/code/src/web/client', express.static(packagePath('dist/src/web/client')));
    this.routes.use('/code/src/collect/client', express.static(packagePath('dist/src/collect/client')));
    this.routes.use('/code/agent', express.static(packagePath('dist/agent')));
    // Its entry is in `build`, and it does not export its package.json.
    this.routes.use('/code/three', express.static(join(createRequire(import.meta.url).resolve('three'), '../..')));
  }

  /** A socket.io server under `path`, behind the same guard. */
  sockets(path: string): SocketServer {
    const sockets = new SocketServer(this.#server, {
      path: `${this.#base}${path}`,
      serveClient: false,
      maxHttpBufferSize: MAX_SOCKET_MESSAGE_BYTES,
    });
    // Unlike `allowRequest`, this sees every request, not only the handshake.
    sockets.engine.use((request: IncomingMessage, _response: unknown, next: (error?: Error) => void) => {
      const reason = refusal(request, this.#settings.token);
      next(reason ? new Error(reason) : undefined);
    });
    this.#socketServers.push(sockets);
    return sockets;
  }

  /** Starts to listen, and gives the address to open. */
  async open(): Promise<string> {
    const { port, listen } = this.#settings;
    try {
      await once(this.#server.listen(port, listen), 'listening');
    } catch (error) {
      throw new InputError(listenFault(error as NodeJS.ErrnoException, this.#settings), { cause: error });
    }
    const host = ['0.0.0.0', '::'].includes(listen) ? hostname() : listen.includes(':') ? `[${listen}]` : listen;
    return `http://${host}:${(this.#server.address() as AddressInfo).port}${this.#base}`;
  }

  async close(): Promise<void> {
    const closed = new Promise((resolve) => this.#server.close(resolve));
    for (const sockets of this.#socketServers) sockets.engine.close();
    for (const connection of this.#connections) connection.destroy();
    await closed;
  }
}

function listenFault({ code, message }: NodeJS.ErrnoException, { port, listen }: PageSettings): string {
  if (code === 'EADDRINUSE') return `Port ${port} is in use; stop what uses it, or choose another with --page-port`;
  if (code === 'EACCES') return `Port ${port} needs privileges; choose one above 1023 with --page-port`;
  return `The page cannot listen on ${listen} (${code ?? message}); give --listen an address of this machine`;
}
