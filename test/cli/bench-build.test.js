import test from 'ava';
import fc from 'fast-check';
import { COLORS } from '#agent/world/classic.js';
import { measureBuilds } from '#src/cli/bench-build.js';
import { connect } from '#src/minecraft/connection/connect.js';
import { EmbeddedServer } from '#src/server/embedded.js';

test('seeded random structures are built exactly on the server, with no violation', async (t) => {
  const server = await EmbeddedServer.start();
  t.teardown(() => server.close());
  const link = await connect({ host: server.host, port: server.port, username: 'Mason' });
  t.teardown(link.close);
  const across = fc.integer({ min: -2, max: 2 });
  const block = fc.tuple(across, fc.nat(4), across, fc.constantFrom(...COLORS));
  const count = Number(process.env.ASKMASON_RUNS ?? 3);
  const seed = Number(process.env.ASKMASON_SEED ?? 1);
  const targets = fc.sample(fc.noBias(fc.array(block, { minLength: 10, maxLength: 30 })), { seed, numRuns: count });
  t.like(await measureBuilds(server, link, targets), { exact: count, violations: 0 });
});
