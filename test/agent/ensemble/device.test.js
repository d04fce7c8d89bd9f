import test from 'ava';
import { onDevice } from '#agent/ensemble/device.js';
import { InputError } from '#agent/input/errors.js';

/** Opens stand-ins whose plan and delay are set by provider, on a clock of the test's own. */
async function choice(t, devices, device = 'auto') {
  let now = 0;
  performance.now = () => now;
  t.teardown(() => delete performance.now);
  const closed = [];
  const open = async (provider) => {
    if (!devices[provider]) throw new InputError(`no ${provider}`);
    const [plan, ms] = devices[provider];
    const next = async () => {
      now += ms;
      return [[Float32Array.of(1)]];
    };
    const decoder = {
      start: {},
      stop: 0,
      maxTokens: 1,
      next,
      outcome: String,
      actions: () => [plan],
      tags: () => ({}),
      release() {},
    };
    return { provider, encode: async () => decoder, close: async () => closed.push(provider) };
  };
  return [(await onDevice(device, open, ['cuda', 'webgpu'])).provider, ...closed];
}

test.serial('auto takes a GPU that agrees and is faster, and closes the CPU', async (t) => {
  t.deepEqual(await choice(t, { cpu: ['a', 30], webgpu: ['a', 10] }), ['webgpu', 'cpu']);
});

test.serial('auto passes over a GPU that is slower, wrong or missing', async (t) => {
  t.deepEqual(await choice(t, { cpu: ['a', 30], cuda: ['b', 1], webgpu: ['a', 50] }), ['cpu', 'cuda', 'webgpu']);
  t.deepEqual(await choice(t, { cpu: ['a', 30] }), ['cpu']);
});

test.serial('a named device that fails is an error', async (t) => {
  await t.throwsAsync(choice(t, { cpu: ['a', 30] }, 'cuda'), { message: 'no cuda' });
});
