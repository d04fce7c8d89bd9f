import test from 'ava';
import { RateLimit } from '#src/web/rate-limit.js';

const allowed = (limit, sender, now) => [1, 2, 3, 4, 5].filter(() => limit.allows(sender, now)).length;

test('a sender gets a burst, then the steady rate, and never saves up more than a burst', (t) => {
  const limit = new RateLimit(3, 2);
  t.is(allowed(limit, 'a', 0), 3);
  t.is(allowed(limit, 'a', 1000), 2);
  t.is(allowed(limit, 'a', 60_000), 3);
});

test('one sender does not use up the share of another', (t) => {
  const limit = new RateLimit(3, 2);
  allowed(limit, 'a', 0);
  t.is(allowed(limit, 'b', 0), 3);
});
