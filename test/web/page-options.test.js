import test from 'ava';
import { pageSettings } from '#src/cli/page-options.js';

test('loopback needs no token', (t) => {
  t.deepEqual(pageSettings({}), { port: 3007, listen: '127.0.0.1', token: undefined });
  t.is(pageSettings({ listen: '::1' }).token, undefined);
});

test('any other address gets a token: the given one, or a random one', (t) => {
  const listen = '0.0.0.0';
  t.is(pageSettings({ listen, token: 'chosen-by-the-user' }).token, 'chosen-by-the-user');
  t.regex(pageSettings({ listen }).token, /^[0-9a-f]{32}$/);
  t.not(pageSettings({ listen }).token, pageSettings({ listen }).token);
});

test('a bad value is refused with its mend', (t) => {
  for (const pagePort of ['http', '-1', '65536', '80.5', ''])
    t.throws(() => pageSettings({ pagePort }), { name: 'InputError', message: /give a whole number from 0 to 65535$/ });
  for (const token of ['short', 'has/a/slash/in/it'])
    t.throws(() => pageSettings({ token }), { name: 'InputError', message: /give 12 to 128 letters/ });
  t.throws(() => pageSettings({ listen: '' }), { name: 'InputError', message: /^--listen is empty/ });
});
