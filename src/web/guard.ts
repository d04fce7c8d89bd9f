import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

export const isLoopback = (host: string): boolean => /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
const parseUrl = (text: string): URL | undefined => (URL.canParse(text) ? new URL(text) : undefined);

/** Why a request is refused, or undefined if it may pass. */
export function refusal({ headers, url = '/' }: IncomingMessage, token?: string): string | undefined {
  const own = parseUrl(`http://${headers.host ?? ''}`);
  if (!own) return 'The request names no host.';

  if (token) {
    const offered = url.split(/[/?]/)[1] ?? '';
    if (!timingSafeEqual(digest(offered), digest(token)))
      return 'This page needs its token. Open the whole address that askmason printed.';
  } else if (!isLoopback(own.hostname)) {
    // Another site can point its own name at 127.0.0.1, and is then of the same origin as we are.
    return 'This page answers only as localhost. To reach it by another name, start it with --token.';
  }

  const foreignOrigin = headers.origin !== undefined && parseUrl(headers.origin)?.host !== own.host;
  // A script or image tag sends no Origin. A link or a frame may come from anywhere, since it cannot read the answer.
  const foreignTag =
    ['cross-site', 'same-site'].includes(String(headers['sec-fetch-site'])) && headers['sec-fetch-mode'] !== 'navigate';
  return foreignOrigin || foreignTag ? 'Requests from other sites are refused.' : undefined;
}
