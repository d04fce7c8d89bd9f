import type { Bot } from 'mineflayer';

/** What servers have stored with the bot. As in the game, it lasts through transfers and is never saved. */
export type Cookies = Map<string, Buffer>;

const MOST_COOKIES = 256;
/** The game's own limit. */
const MOST_BYTES = 5120;

/** A server that asks for a cookie waits for the answer, even if that is "none". */
export function keepCookies({ _client: client }: Bot, cookies: Cookies): void {
  client.on('store_cookie', ({ key, value }) => {
    if (value.length <= MOST_BYTES && (cookies.has(key) || cookies.size < MOST_COOKIES)) cookies.set(key, value);
  });
  client.on('cookie_request', ({ cookie: key }) => client.write('cookie_response', { key, value: cookies.get(key) }));
}
